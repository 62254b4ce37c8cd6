import { nameOf } from '@core/contract/file-id';
import { host } from '../host/connection';
import { useNotices } from '../stores/notices';
import { useWorkspace } from '../stores/workspace';
import { pickFile } from './pick-file';

export interface Picture {
  readonly base64: string;
}

/** Asks where to put an export, suggesting `name`, and writes what `produce` gives. */
export async function exportFile(
  name: string,
  produce: (signal: AbortSignal) => string | Promise<string | Picture>,
): Promise<void> {
  const notices = useNotices();
  const file = await pickFile('save', [name.split('.').at(-1)!], name);
  if (!file) return;
  if (useWorkspace().files.has(file)) {
    throw new Error(`${nameOf(file)} is part of the open model. Choose another name.`);
  }

  const controller = new AbortController();
  const action = { title: 'Cancel', run: () => controller.abort() };
  const notice = notices.show(`Exporting ${nameOf(file)}…`, { kind: 'busy', action });
  try {
    const content = await produce(controller.signal);
    controller.signal.throwIfAborted();
    if (typeof content === 'string') await host.call('writeFile', { file, stored: content });
    else await host.call('writePicture', { file, ...content });
    notices.show(`Exported ${nameOf(file)}.`);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    notices.dismiss(notice);
  }
}
