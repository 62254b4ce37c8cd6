import { join } from 'node:path';
import { z } from 'zod';
import { settings, type Settings } from '@core/contract/settings';
import { readJson, writeJson } from './json-file';

const MAX_RECENT = 10;

const state = z.object({
  isWelcomed: z.boolean().catch(false),
  recent: z.array(z.string()).catch([]),
  view: z.record(z.string(), z.union([z.string(), z.number()])).catch({}),
  window: z
    .object({
      x: z.int(),
      y: z.int(),
      width: z.int().positive(),
      height: z.int().positive(),
      isMaximized: z.boolean(),
    })
    .optional()
    .catch(undefined),
});
export type State = z.infer<typeof state>;

/** Settings and remembered state. Read afresh each time, since several studios may share them. */
export class Preferences {
  constructor(private readonly home: string) {}

  get settings(): Settings {
    return settings.parse(this.read('settings.json'));
  }

  get state(): State {
    return state.parse(this.read('state.json'));
  }

  saveSettings(changed: Settings): void {
    this.update('settings.json', changed);
  }

  /** Never fails: a studio that cannot remember its state still works. */
  remember(changed: Partial<State>): void {
    try {
      this.update('state.json', changed);
    } catch {
      return;
    }
  }

  addRecent(file: string): void {
    this.remember({ recent: [...new Set([file, ...this.state.recent])].slice(0, MAX_RECENT) });
  }

  private read(name: string): object {
    return z
      .looseObject({})
      .catch({})
      .parse(readJson(join(this.home, name)));
  }

  private update(name: string, changed: object): void {
    writeJson(join(this.home, name), { version: 1, ...this.read(name), ...changed });
  }
}
