import { type Effort, Undecided } from '../effort';
import { Chooser } from '../logic/chooser';
import type { Formula } from '../logic/formulas';
import { type Logic, Valuation } from '../logic/logic';
import { opposite } from '../logic/sat';
import { type Counter, type Monitor, type Tick, tickOf } from '../monitor';
import type { Slopes, Zone } from './zone';

/** A few of a group's monitors, each with whether its counters count or only its standing demand. */
export type Selection = ReadonlyMap<Monitor, boolean>;

/** One of the best things that the signals can do at a tick, as far as an excerpt can tell. */
export interface Letter {
  readonly values: Valuation;
  /** Any values under which these hold are as good. */
  readonly formulas: readonly Formula[];
}

/** A zone, and how it was reached. */
export interface Visit {
  readonly zone: Zone;
  readonly via?: { readonly from: Visit; readonly letter: Letter; readonly tick: Tick };
}

const MOST_LETTERS = 1_000;
const MOST_COUNTERS = 24;

/**
 * The exact product of some monitors. Every run of the whole group is one of its runs, so what
 * cannot happen here cannot happen at all.
 */
export class Excerpt {
  private constructor(
    readonly selection: Selection,
    readonly counters: readonly Counter[],
    readonly slopes: Slopes,
    private readonly letters: readonly Letter[],
    private readonly effort: Effort,
  ) {}

  /** Heavier burdens are no use to a run, except on the `watched` monitors. */
  static async of(
    logic: Logic,
    selection: Selection,
    watched: ReadonlySet<Monitor>,
  ): Promise<Excerpt> {
    const timed = [...selection].flatMap(([monitor, isTimed]) => (isTimed ? [monitor] : []));
    const counters = timed.flatMap((monitor) => monitor.counters);
    if (counters.length > MOST_COUNTERS) throw tooEntangled(selection);
    const slopes = counters.map(({ monitor, role }) =>
      watched.has(monitor) ? 0 : role === 'lasting' ? -1 : 1,
    );
    const welcome = timed.flatMap((monitor) => {
      const { trigger, met, release } = monitor;
      const light = [opposite(trigger), met, release];
      if (!watched.has(monitor)) return light;
      return [...light, trigger, opposite(monitor.requirement.within ? met : release)];
    });
    const letters = await lettersOf(logic, selection, [...new Set(welcome)]);
    return new Excerpt(selection, counters, slopes, letters, logic.effort);
  }

  successors(from: Visit): Visit[] {
    const { counters } = this;
    const fills = from.zone.fills(counters);
    const ticks = new Map<string, { letter: Letter; tick: Tick }>();
    for (const letter of this.letters) {
      const tick = tickOf(counters, fills, letter.values);
      const key = tick?.moves.join() ?? '';
      if (tick && !ticks.get(key)?.tick.repeats) ticks.set(key, { letter, tick });
    }
    this.effort.spend((this.letters.length + 4 * ticks.size) * 5 * counters.length);
    return [...ticks.values()].flatMap(({ letter, tick }) =>
      from.zone.after(counters, tick).map((zone) => ({ zone, via: { from, letter, tick } })),
    );
  }
}

export function tooEntangled(selection: Selection): Undecided {
  const names = [
    ...new Set([...selection.keys()].map(({ requirement }) => requirement.about.name)),
  ];
  const listed = names.slice(0, 8).join(', ') + (names.length > 8 ? ' and more' : '');
  return new Undecided(`The timing of ${listed} has too many cases to explore.`);
}

/** One letter for each largest set of welcome formulas that can hold together. */
async function lettersOf(
  logic: Logic,
  selection: Selection,
  welcome: readonly Formula[],
): Promise<Letter[]> {
  const chooser = new Chooser(logic);
  const standing = [...selection.keys()].map((monitor) => monitor.standing.formula);
  const beyond = (values: Valuation): Formula =>
    logic.formulas.any(welcome.filter((formula) => !values.holds(formula)));
  const letters: Letter[] = [];
  const novelties: Formula[] = [];
  for (;;) {
    let better = await chooser.choose([...standing, ...novelties]);
    if (!(better instanceof Valuation)) return letters;
    let letter: Letter;
    do {
      const values: Valuation = better;
      letter = { values, formulas: welcome.filter((formula) => values.holds(formula)) };
      better = await chooser.choose([...standing, ...letter.formulas, beyond(values)], values);
    } while (better instanceof Valuation);
    if (letters.push(letter) > MOST_LETTERS) throw tooEntangled(selection);
    novelties.push(beyond(letter.values));
  }
}
