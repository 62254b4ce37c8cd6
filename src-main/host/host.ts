import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { DraftStore } from './draft-store';
import { Preferences } from './preferences';

/** What all windows of one running studio share. */
export interface Host {
  /** The folder of the settings and the drafts. */
  readonly home: string;
  readonly preferences: Preferences;
  readonly drafts: DraftStore;
}

export function openHost(
  home = resolve(process.env.QRML_STUDIO_HOME || envPaths('qrml-studio', { suffix: '' }).config),
): Host {
  return { home, preferences: new Preferences(home), drafts: new DraftStore(join(home, 'drafts')) };
}
