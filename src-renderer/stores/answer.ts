import { shallowReactive } from 'vue';
import type { CheckResult } from '@core/contract/jobs';
import type { SolutionLevel } from '@core/contract/solution';
import type { Pin } from '@core/model/pins';
import { host } from '../host/connection';

/** A result with the levels of its solution, which are fetched as they are asked for. */
export class Answer {
  readonly asked = new Set<string>();
  private readonly levels = shallowReactive(new Map<string, SolutionLevel | null>());
  private waiting: string[] = [];
  private lastFetch = Promise.resolve();
  private controller = new AbortController();

  constructor(
    readonly result: CheckResult,
    readonly pins: readonly Pin[],
    /** Called when the host no longer has the solution. */
    private readonly onLost: (answer: Answer) => void,
  ) {
    if (result.verdict.kind === 'consistent') this.levels.set('', result.verdict.top);
  }

  get id(): string | undefined {
    const { verdict } = this.result;
    return verdict.kind === 'consistent' ? verdict.id : undefined;
  }

  /** Reactive: it is absent until it has been fetched. */
  levelAt(path: string): SolutionLevel | undefined {
    if (!this.asked.has(path)) void this.fetch([path]);
    this.asked.add(path);
    return this.levels.get(path) ?? undefined;
  }

  /** One request at a time, since each holds a solver. */
  fetch(paths: readonly string[]): Promise<void> {
    this.waiting.push(...paths);
    const { signal } = this.controller;
    return (this.lastFetch = this.lastFetch.then(() => this.fetchWaiting(signal)));
  }

  /** Gives up the levels that are on their way, whose solver would hold up the next check. */
  stopFetching(): void {
    this.controller.abort();
    this.controller = new AbortController();
  }

  private async fetchWaiting(signal: AbortSignal): Promise<void> {
    const { id } = this;
    const paths = this.waiting.filter((path) => !this.levels.has(path));
    this.waiting = [];
    if (!id || paths.length === 0) return;
    const levels = await host.call('solutionLevels', { id, paths }, { signal }).catch(() => []);
    if (!levels) return this.onLost(this);
    paths.forEach((path, at) => this.levels.set(path, levels[at] ?? null));
  }
}
