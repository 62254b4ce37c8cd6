import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

const MAX_SHOWN = 4;
const INFO_MS = 6000;

export interface Notice {
  readonly id: number;
  /** Only `info` leaves by itself. */
  readonly kind: 'info' | 'busy' | 'warning' | 'error';
  readonly message: string;
  readonly action?: { readonly title: string; run(): unknown };
}

/** Short messages in the window's corner. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<readonly Notice[]>([]);
  let lastId = 0;

  function show(message: string, options: Partial<Pick<Notice, 'kind' | 'action'>> = {}): number {
    const others = shown.value.filter((notice) => notice.message !== message);
    const notice: Notice = { id: ++lastId, kind: 'info', message, ...options };
    shown.value = [...others, notice].slice(-MAX_SHOWN);
    if (notice.kind === 'info') setTimeout(() => dismiss(notice.id), INFO_MS);
    return notice.id;
  }

  function fail(error: unknown): void {
    show(error instanceof Error ? error.message : String(error), { kind: 'error' });
  }

  function dismiss(id: number): void {
    shown.value = shown.value.filter((notice) => notice.id !== id);
  }

  return { shown, show, fail, dismiss };
});
