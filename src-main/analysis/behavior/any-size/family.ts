import { instantiate } from '@core/behavior/instantiate';
import type { Instance } from '@core/solution/instance';
import { withoutIndices } from '../goals-of';
import { Undecided } from './budget';
import { Fragment } from './fragment';
import { Stage } from './stage';

/** The sizes from 1 to this are searched state by state before anything else. */
export const SMALL_SIZE = 3;

/** More arrays than this are searched state by state at equal sizes only. */
const MOST_MIXED_ARRAYS = 3;
const [MOST_INTERACTIONS, MOST_STAGES] = [20_000, 2_000];

/** The systems of one choice, at all sizes of its `[*]` arrays. */
export class Family {
  readonly fragment: Fragment;
  readonly smallest: Stage;
  /** Large enough for every step to occur, so it has every goal. */
  readonly roomy: Stage;
  /** Whether an element has a `[*]` array of its own. Like arrays then share one size. */
  private readonly isNested: boolean;
  private readonly arrays: readonly string[];
  private readonly stages = new Map<string, Stage>();

  constructor(private readonly root: Instance) {
    this.fragment = new Fragment(root);
    const roomySize = Math.max(SMALL_SIZE, this.fragment.stepWidth + 1);
    const met = new Set<string>();
    const sizeOf = (path: string): number => {
      met.add(path);
      return roomySize;
    };
    instantiate(root, sizeOf);

    const paths = [...met];
    this.isNested = paths.some((path) => paths.some((outer) => path.startsWith(`${outer}[`)));
    this.arrays = this.isNested ? [...new Set(paths.map(withoutIndices))] : paths;
    this.smallest = this.at(this.arrays.map(() => 1));
    this.roomy = this.at(this.arrays.map(() => roomySize));
  }

  /** Why nothing can be proved for all sizes, if so. */
  get obstacle(): string | undefined {
    if (this.isNested) return 'Nothing is proved of a [*] array inside a [*] array.';
    return this.fragment.obstacle;
  }

  at(sizes: readonly number[]): Stage {
    const key = sizes.join();
    if (!this.stages.has(key)) {
      const byPath = new Map<string, number>();
      const sizeOf = (path: string): number => {
        const size = sizes[this.arrays.indexOf(this.isNested ? withoutIndices(path) : path)];
        if (!size) throw new Undecided(`'${path}' matters only when other arrays are large.`);
        byPath.set(path, size);
        return size;
      };
      const system = instantiate(this.root, sizeOf);
      this.stages.set(key, new Stage(system, this.arrays, sizes, byPath));
    }
    return this.stages.get(key)!;
  }

  /** The stage, and those with up to `extra` more elements in all; the smaller first. */
  around(stage: Stage, extra: number): Stage[] {
    const found = new Set([stage]);
    for (const { sizes, elements, system } of found) {
      if (elements.length >= stage.elements.length + extra) break;
      if (system.interactions.length > MOST_INTERACTIONS || this.stages.size > MOST_STAGES)
        throw new Undecided('The systems that a proof would need are too large or too many.');
      sizes.forEach((size, array) => found.add(this.at(sizes.with(array, size + 1))));
    }
    return [...found];
  }

  /** Those with no array larger than `limits` say; the smaller first. */
  within(limits: readonly number[]): Stage[] {
    const found = new Set([this.smallest]);
    for (const { sizes } of found) {
      sizes.forEach((size, array) => {
        if (size < limits[array]!) found.add(this.at(sizes.with(array, size + 1)));
      });
    }
    return [...found];
  }

  /** Those to search state by state whose largest array has this size. */
  ofSize(size: number): Stage[] {
    const equal = this.arrays.map(() => size);
    if (equal.length > MOST_MIXED_ARRAYS) return [this.at(equal)];
    return this.within(equal).filter((stage) => stage.size === size);
  }
}
