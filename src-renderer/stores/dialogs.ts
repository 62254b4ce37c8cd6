import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Params } from '@core/contract/calls';
import type { MenuEntry } from './popup-menu';

export interface Question {
  readonly title: string;
  readonly message: string;
  /** The last is the default. */
  readonly choices: readonly { id: string; title: string; isDestructive?: boolean }[];
}

export interface Prompt {
  readonly title: string;
  readonly label: string;
  readonly value?: string;
  readonly confirm?: string;
  /** Says what is wrong with an answer, if anything. */
  validate?(value: string): string | undefined;
}

export interface Picking {
  readonly title: string;
  readonly entries: readonly MenuEntry[];
  /** An entry that makes something new of what was typed, if that can be. */
  readonly entryNamed?: (typed: string) => MenuEntry | undefined;
  choose(entry: MenuEntry): void;
}

export type DialogRequest =
  | ({ readonly kind: 'question' } & Question)
  | ({ readonly kind: 'prompt' } & Prompt)
  | ({ readonly kind: 'pick' } & Picking)
  | ({ readonly kind: 'file' } & Params<'pickFile'>)
  | { readonly kind: 'settings' | 'requirement' | 'commands' | 'places' | 'recovery' };

interface OpenDialog {
  readonly id: number;
  readonly request: DialogRequest;
  answer(value?: string): void;
}

/** Modal dialogs, one at a time. Each resolves to nothing when it is cancelled. */
export const useDialogs = defineStore('dialogs', () => {
  const queue = shallowRef<readonly OpenDialog[]>([]);
  const current = computed(() => queue.value[0]);
  let lastId = 0;

  function show(request: DialogRequest): Promise<string | undefined> {
    const id = ++lastId;
    return new Promise((resolve) => {
      const answer = (value?: string): void => {
        queue.value = queue.value.filter((dialog) => dialog.id !== id);
        resolve(value);
      };
      queue.value = [...queue.value, { id, request, answer }];
    });
  }

  return {
    current,
    show,
    ask: (question: Question) => show({ kind: 'question', ...question }),
    prompt: (prompt: Prompt) => show({ kind: 'prompt', ...prompt }),
  };
});
