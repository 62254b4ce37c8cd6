import { z } from 'zod';
import type { Events } from './calls';

/** Renderer to host. Each message crosses either transport as one JSON string. */
export const request = z.union([
  z.object({ id: z.number(), call: z.string(), params: z.unknown() }),
  z.object({ cancel: z.number() }),
]);
export type Request = z.infer<typeof request>;

/** Host to renderer. */
export type Reply =
  | { readonly id: number; readonly kind: 'result'; readonly result: unknown }
  | { readonly id: number; readonly kind: 'error'; readonly message: string }
  | { readonly id: number; readonly kind: 'progress'; readonly progress: unknown }
  | { readonly kind: 'event'; readonly name: keyof Events; readonly payload: unknown };

/** What the desktop's preload script puts on `window.desktop`. */
export interface DesktopBridge<DroppedFile> {
  send(message: string): void;
  onMessage(listener: (message: string) => void): void;
  /** Empty for a file that is not on disk. */
  pathOf(file: DroppedFile): string;
}
