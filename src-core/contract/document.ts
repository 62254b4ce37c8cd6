import { z } from 'zod';

const edit = z.object({ from: z.int().min(0), to: z.int().min(0), insert: z.string() });
export type Edit = z.infer<typeof edit>;

/** Keeps the host's copy of the open files current, for jobs and for recovery. */
export const documentUpdate = z.object({
  /** Names the document's recovery draft. */
  id: z.uuid(),
  revision: z.int(),
  entry: z.string(),
  files: z.array(
    z.object({
      file: z.string(),
      /** The whole text, or ascending edits to the text last sent. */
      content: z.union([z.string(), z.array(edit)]),
      isDirty: z.boolean(),
      /** Of the version on disk that the text started from. */
      digest: z.string().optional(),
    }),
  ),
  /** Unsaved positions, as a layout file; `null` once saved, absent if as last sent. */
  layout: z.string().nullish(),
});
export type DocumentUpdate = z.infer<typeof documentUpdate>;

/** Unsaved work, as stored for recovery. */
export const draft = z.object({
  version: z.literal(1),
  /** `replaced` is a version that lost to another after a change on disk. */
  kind: z.enum(['unsaved', 'replaced']),
  entry: z.string(),
  savedAt: z.number(),
  pid: z.int(),
  files: z.array(z.object({ file: z.string(), text: z.string(), digest: z.string().optional() })),
  layout: z.string().optional(),
});
export type Draft = z.infer<typeof draft>;

export interface DraftSummary extends Pick<Draft, 'kind' | 'entry' | 'savedAt'> {
  readonly id: string;
  /** Another running studio may still be writing it. */
  readonly mayBeInUse: boolean;
}
