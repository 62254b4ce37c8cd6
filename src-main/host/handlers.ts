import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { CallName, Params, Places, Result } from '@core/contract/calls';
import { isOnDisk } from '@core/contract/file-id';
import { JOBS, type JobName, type Progress } from '@core/contract/jobs';
import { APP_FILES } from './app-files';
import { fileIdOf, type Disk } from './disk';
import { listExamples } from './examples';
import type { FileWatcher } from './file-watcher';
import type { Host } from './host';
import type { JobRunner } from './job-runner';
import type { OpenDocument } from './open-document';
import type { DesktopWindow, Shell } from './shell';
import { listSolvers } from './solver-choice';

export interface CallContext {
  readonly signal: AbortSignal;
  report(progress: Progress): void;
}

export type Handlers<Names extends CallName = CallName> = {
  [Name in Names]: (
    params: Params<Name>,
    context: CallContext,
  ) => Result<Name> | Promise<Result<Name>>;
};

interface Parts {
  readonly host: Host;
  readonly shell: Shell;
  readonly disk: Disk;
  readonly document: OpenDocument;
  readonly watcher: FileWatcher;
  readonly jobs: JobRunner;
}

export function createHandlers(parts: Parts): Handlers {
  const { host, shell, disk, document, watcher } = parts;
  const { preferences, drafts } = host;
  const desktop = (): DesktopWindow => {
    if (!shell.desktop) throw new Error('Only the desktop application can do that.');
    return shell.desktop;
  };
  const isOffered = (entry: string): boolean => !isOnDisk(entry) || disk.reaches(entry);
  const offeredDraft = (id: string): Result<'readDraft'> | undefined => {
    const draft = drafts.read(id);
    return draft && isOffered(draft.entry) ? draft : undefined;
  };
  const listPlaces = (): Places => ({
    recent: preferences.state.recent.filter((file) => disk.reaches(file) && existsSync(file)),
    examples: listExamples(APP_FILES.examples),
    drafts: drafts.list().filter(({ entry }) => isOffered(entry)),
  });
  /** The very first start opens an example. */
  const welcome = (): string | undefined => {
    if (preferences.state.isWelcomed) return undefined;
    preferences.remember({ isWelcomed: true });
    const { recent, drafts, examples } = listPlaces();
    return recent.length + drafts.length === 0 ? examples[0]?.file : undefined;
  };

  return {
    start: () => ({
      settings: preferences.settings,
      view: preferences.state.view,
      folder: fileIdOf(shell.folder),
      file: shell.file ?? welcome(),
    }),
    listPlaces,
    addRecent: ({ file }) => preferences.addRecent(file),

    readFile: ({ file }) => disk.read(file),
    writeFile: (params) => disk.write(params),
    writePicture: ({ file, base64 }) => disk.writeBytes(file, Buffer.from(base64, 'base64')),
    setAside: ({ file }) => disk.setAside(file),
    watchFiles: ({ files }) => watcher.watch(files.filter((file) => disk.reaches(file))),
    listFolder: ({ folder }) => disk.list(folder),

    syncDocument: (update) => document.update(update),
    closeDocument: () => document.close(),
    readDraft: ({ id }) => {
      const draft = offeredDraft(id);
      if (!draft) throw new Error('That draft is no longer there.');
      return draft;
    },
    discardDraft: ({ id }) => {
      // Work recovered from this draft must be in the new one before the old one goes.
      document.flush();
      if (offeredDraft(id)) drafts.discard(id);
    },
    keepVersion: ({ file, text }) =>
      drafts.write(randomUUID(), { kind: 'replaced', entry: file, files: [{ file, text }] }),

    saveSettings: (settings) => {
      // A page confined to one folder must not choose a program to run.
      if (settings.solverCommand !== preferences.settings.solverCommand) desktop();
      preferences.saveSettings(settings);
      shell.desktop?.setTheme(settings.theme);
    },
    saveView: ({ view }) => preferences.remember({ view }),
    listSolvers,

    pickFile: async (request) => {
      const path = await desktop().pickFile(request);
      return path === undefined ? null : fileIdOf(path);
    },
    setMenus: ({ menus }) => desktop().setMenus(menus),
    answerClose: ({ mayClose }) => desktop().answerClose(mayClose),

    ...jobHandlers(parts),
  };
}

function jobHandlers({ host, document, jobs }: Parts): Handlers<JobName> {
  const handlers = (Object.keys(JOBS) as JobName[]).map((name) => [
    name,
    (params: unknown, context: CallContext) =>
      jobs.run({ name, params, snapshot: document.snapshot }, host.preferences.settings, context),
  ]);
  return Object.fromEntries(handlers);
}
