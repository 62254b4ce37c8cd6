import type { Params } from '@core/contract/calls';
import { folderOf, isOnDisk } from '@core/contract/file-id';
import { host } from '../host/connection';
import { desktop } from '../host/transport';
import { useDialogs } from '../stores/dialogs';
import { usePreferences } from '../stores/preferences';
import { useWorkspace } from '../stores/workspace';

/** Asks for a file, starting in the model's folder. Replacing one has been confirmed. */
export async function pickFile(
  purpose: Params<'pickFile'>['purpose'],
  extensions: string[],
  name = '',
): Promise<string | undefined> {
  const { entry } = useWorkspace();
  const folder = isOnDisk(entry) ? folderOf(entry) : usePreferences().folder;
  const request = { purpose, extensions, suggestion: `${folder.replace(/\/$/, '')}/${name}` };
  if (!desktop) return useDialogs().show({ kind: 'file', ...request });
  return (await host.call('pickFile', request)) ?? undefined;
}
