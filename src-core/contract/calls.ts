import { z } from 'zod';
import { call, type ParamsOf, type ResultOf } from './call';
import { documentUpdate, type Draft, type DraftSummary } from './document';
import { JOBS } from './jobs';
import { settings, type Settings } from './settings';

const file = z.string().min(1);

const menuItem = z.object({
  id: z.string(),
  title: z.string(),
  shortcut: z.string().optional(),
  isEnabled: z.boolean(),
  isChecked: z.boolean().optional(),
});
const menu = z.object({ title: z.string(), groups: z.array(z.array(menuItem)) });
export type MenuItem = z.infer<typeof menuItem>;
export type Menu = z.infer<typeof menu>;

/** Everything that the renderer can ask of the host, over either transport. */
export const CALLS = {
  start: call({}).returns<Start>(),
  listPlaces: call({}).returns<Places>(),
  addRecent: call({ file }).returns(),

  readFile: call({ file }).returns<FileContent>(),
  writeFile: call({
    file,
    stored: z.string(),
    /** Write only over the version with this digest, or where there is no file. */
    replaces: z.string().optional(),
  }).returns<{ kind: 'written'; digest: string } | { kind: 'changed-on-disk' }>(),
  writePicture: call({ file, base64: z.string() }).returns(),
  /** Renames a file out of the way, and returns its new name. */
  setAside: call({ file }).returns<string>(),
  watchFiles: call({ files: z.array(file) }).returns(),
  listFolder: call({ folder: file }).returns<FolderEntry[]>(),

  syncDocument: call(documentUpdate.shape).returns(),
  closeDocument: call({}).returns(),
  readDraft: call({ id: z.uuid() }).returns<Draft>(),
  discardDraft: call({ id: z.uuid() }).returns(),
  /** Keeps a version that is about to be replaced among the drafts. */
  keepVersion: call({ file, text: z.string() }).returns(),

  saveSettings: call(settings.shape).returns(),
  saveView: call({ view: z.record(z.string(), z.union([z.string(), z.number()])) }).returns(),
  listSolvers: call({}).returns<{ id: string; label: string }[]>(),

  // Only a desktop window answers these.
  pickFile: call({
    purpose: z.enum(['open', 'save']),
    suggestion: z.string(),
    extensions: z.array(z.string()),
  }).returns<string | null>(),
  setMenus: call({ menus: z.array(menu) }).returns(),
  answerClose: call({ mayClose: z.boolean() }).returns(),

  ...JOBS,
};

export type CallName = keyof typeof CALLS;
export type Params<Name extends CallName> = ParamsOf<(typeof CALLS)[Name]>;
export type Result<Name extends CallName> = ResultOf<(typeof CALLS)[Name]>;

/** What the host tells the renderer unasked. */
export interface Events {
  fileChanged: { file: string };
  commandChosen: { id: string };
  closeRequested: null;
  /** Something went wrong outside any call. */
  trouble: { message: string };
}

export interface Start {
  readonly settings: Settings;
  readonly view: Readonly<Record<string, string | number>>;
  /** Where file pickers start; a browser reaches nothing outside it. */
  readonly folder: string;
  /** The model to open. */
  readonly file?: string;
}

export interface Places {
  readonly recent: readonly string[];
  readonly examples: readonly Example[];
  readonly drafts: readonly DraftSummary[];
}

export interface Example {
  readonly file: string;
  readonly title: string;
  readonly summary: string;
}

export type FileContent =
  | {
      readonly kind: 'text';
      readonly stored: string;
      readonly digest: string;
      /** The same for all names of the file. */
      readonly identity: string;
    }
  | { readonly kind: 'missing' | 'unreadable'; readonly reason: string };

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}
