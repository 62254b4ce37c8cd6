import { join } from 'node:path';
import envPaths from 'env-paths';
import { DraftStore } from './draft-store';
import { Preferences } from './preferences';

/** What all windows of one running studio share. */
export interface Host {
  readonly preferences: Preferences;
  readonly drafts: DraftStore;
}

export function openHost(
  home = process.env.QRML_STUDIO_HOME || envPaths('qrml-studio', { suffix: '' }).config,
): Host {
  return { preferences: new Preferences(home), drafts: new DraftStore(join(home, 'drafts')) };
}
