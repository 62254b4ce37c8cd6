import { junction } from '@core/model/check-expression';
import { type Expression, FALSE, TRUE } from '@core/model/expression';
import { negation } from '../explore/predicates';
import { ALWAYS, type Formula, type Formulas } from './logic/formulas';
import type { Valuation } from './logic/logic';
import { opposite } from './logic/sat';
import type { Timed } from './requirement-set';

/**
 * A requirement as a deterministic automaton, whose state is at most two counters.
 *
 * All that follows rests on one fact. A lower `held`, a lower `within` and a higher `lasting` are
 * lighter burdens: they forbid no more now, and lead to no heavier burden. A run starts with the
 * lightest, so whatever can happen later in a run can also happen at its start.
 */
export interface Monitor {
  readonly requirement: Timed;
  readonly trigger: Formula;
  readonly release: Formula;
  /** The response or the release. */
  readonly met: Formula;
  /** The requirement with time left out: the trigger implies `met`. */
  readonly collapsed: Formula;
  /** What it demands at every tick, whatever its counters are. */
  readonly standing: Demand;
  readonly counters: readonly Counter[];
}

export interface Demand {
  readonly formula: Formula;
  readonly predicate: Expression;
}

/**
 * Counts ticks from 0 to `bound`, which is at least 1: for how long the trigger has `held`, how
 * long a response has been awaited `within`, or how long ago the `lasting` obligation began.
 */
export interface Counter {
  readonly monitor: Monitor;
  readonly role: 'held' | 'within' | 'lasting';
  readonly bound: number;
  /** In force when it is full; for `lasting`, until then. */
  readonly demand: Demand;
}

export type Fill = 'empty' | 'filling' | 'full';
export type Move = 'clear' | 'count' | 'fill';

export function monitorOf(requirement: Timed, formulas: Formulas): Monitor {
  const { trigger = TRUE, held, response, within, lasting, release } = requirement;
  const demandOf = (predicate: Expression): Demand => ({
    predicate,
    formula: formulas.of(predicate),
  });
  const met = demandOf(junction('any', [response, release]));
  const collapsed = demandOf(junction('any', [negation(trigger), met.predicate]));
  // Its signals need values even where a constant release makes them idle.
  formulas.of(response);
  const counters: Counter[] = [];
  const monitor = {
    requirement,
    trigger: formulas.of(trigger),
    release: formulas.of(release),
    met: met.formula,
    collapsed: collapsed.formula,
    standing: held || within ? demandOf(TRUE) : collapsed,
    counters,
  };
  if (held) counters.push({ monitor, role: 'held', bound: held, demand: collapsed });
  if (within) counters.push({ monitor, role: 'within', bound: within, demand: met });
  if (lasting) counters.push({ monitor, role: 'lasting', bound: lasting, demand: met });
  return monitor;
}

/** Started with its counter empty, it makes the requirement's trigger fire as early as it can. */
export function firingOf({ requirement, trigger }: Monitor): Counter {
  const counters: Counter[] = [];
  const monitor: Monitor = {
    requirement,
    trigger: opposite(ALWAYS),
    release: opposite(ALWAYS),
    met: trigger,
    collapsed: ALWAYS,
    standing: { formula: ALWAYS, predicate: TRUE },
    counters,
  };
  const demand = { formula: trigger, predicate: requirement.trigger ?? FALSE };
  counters.push({ monitor, role: 'lasting', bound: requirement.held + 1, demand });
  return counters[0]!;
}

export function startOf({ role, bound }: Counter): number {
  return role === 'lasting' ? bound : 0;
}

export function fillOf({ bound }: Counter, count: number): Fill {
  return count === bound ? 'full' : count === 0 ? 'empty' : 'filling';
}

export function isDemanding({ role }: Counter, fill: Fill): boolean {
  return (fill === 'full') !== (role === 'lasting');
}

export function isNoHeavier({ role }: Counter, count: number, other: number): boolean {
  return role === 'lasting' ? count >= other : count <= other;
}

/** What one tick does to some counters, and whether more ticks like it do the same. */
export interface Tick {
  readonly moves: readonly Move[];
  /** It can be repeated until a counter that counts is full. */
  readonly repeats: boolean;
}

/** `counters` hold whole monitors. Gives nothing if the values break a counter's demand. */
export function tickOf(
  counters: readonly Counter[],
  fills: readonly Fill[],
  values: Valuation,
): Tick | undefined {
  const moves = movesOf(counters, fills, values);
  if (!moves) return undefined;
  const again = movesOf(
    counters,
    moves.map((move) => FILL_AFTER[move]),
    values,
  );
  return { moves, repeats: again?.every((move, at) => move === moves[at]) ?? false };
}

const FILL_AFTER = { clear: 'empty', count: 'filling', fill: 'full' } as const;

function movesOf(
  counters: readonly Counter[],
  fills: readonly Fill[],
  values: Valuation,
): Move[] | undefined {
  const moves: Move[] = [];
  for (let at = 0; at < counters.length; at++) {
    const [counter, fill] = [counters[at]!, fills[at]!];
    const { monitor, role, demand } = counter;
    if (isDemanding(counter, fill) && !values.holds(demand.formula)) return undefined;
    const isTriggered = values.holds(monitor.trigger);
    const onward = fill === 'full' ? 'fill' : 'count';
    if (role === 'held') moves.push(isTriggered ? onward : 'clear');
    else if (role === 'within') {
      const isAwaited = (isTriggered || fill !== 'empty') && !values.holds(monitor.met);
      moves.push(isAwaited ? onward : 'clear');
    } else {
      const fires = isTriggered && (monitor.counters.length === 1 || fills[at - 1] === 'full');
      moves.push(values.holds(monitor.release) ? 'fill' : fires ? 'clear' : onward);
    }
  }
  return moves;
}
