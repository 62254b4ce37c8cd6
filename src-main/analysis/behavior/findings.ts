import { valueText, variablePath, waitText } from '@core/behavior/describe';
import { isUndefined } from '@core/model/exact';
import { holds } from '@core/behavior/formula';
import { Run } from '@core/behavior/run';
import type { Source, System } from '@core/behavior/system';
import { blockedAutomata } from '@core/behavior/waits';
import type { BehaviorProof, BlockedInstance, TraceStep } from '@core/contract/behavior';
import type { Finding } from '@core/contract/verify';
import { locate, type Model } from '@core/model/model';
import { typeText } from '@core/model/value-type';
import { grouped } from '@core/text/grouped';
import type { Outcome } from './decision';
import type { ReportedGoal } from './goal';
import { withoutIndices } from './goals-of';

const MOST_BLOCKED = 200;

const CLAIMS = {
  deadlock: 'No deadlock is reachable',
  never: 'No such state is reachable',
  range: 'It stays in its range',
};

export function findingOf(
  model: Model,
  system: System,
  goal: ReportedGoal,
  outcome: Outcome,
): Finding {
  const run = outcome.verdict === 'fails' ? outcome.run : undefined;
  const { source, fault, ...subject } = subjectOf(system, goal, run);
  const location = source && locate(model, source.owner, source.span);
  const common = { kind: goal.kind, ...subject, verdict: outcome.verdict, location };

  if (outcome.verdict === 'holds') {
    const { proof } = outcome;
    return {
      ...common,
      summary: `${CLAIMS[goal.kind]}, ${proofText(proof)}.`,
      behavior: { proof },
    };
  }
  if (outcome.verdict === 'unknown') {
    const { cause, states, depth } = outcome;
    const bound =
      depth === 0
        ? 'The search did not get past the first step.'
        : `No run of up to ${counted(depth, 'step')} breaks it (${counted(states, 'state')} searched).`;
    return { ...common, summary: `${cause?.detail ?? 'The invariants do not prove it.'} ${bound}` };
  }
  const { length } = outcome.run.steps;
  const when = length === 0 ? 'at the start' : `after ${counted(length, 'step')}`;
  const blocked = goal.kind === 'deadlock' ? blockedIn(outcome.run) : undefined;
  return {
    ...common,
    summary: `${fault} ${when}.`,
    behavior: { trace: traceOf(outcome.run), blocked },
  };
}

export function traceOf({ system, steps }: Pick<Run, 'system' | 'steps'>): TraceStep[] {
  const run = new Run(system);
  return steps.map((step) => {
    const { moves, writes } = run.fire(step);
    return {
      ...step,
      label: system.interactions[step.interaction]!.label,
      moves: moves.map(([automaton, location]) => {
        const { path, locations } = system.automata[automaton]!;
        return [path, locations[location]!];
      }),
      writes: writes.map(([at, value]) => [variablePath(system, at), valueText(system, at, value)]),
    };
  });
}

interface Subject extends Pick<Finding, 'instance' | 'name'> {
  readonly source?: Source;
  /** What goes wrong at the end of the run. */
  readonly fault?: string;
}

/** A goal is about several instances, of which a failing run picks one. */
function subjectOf(system: System, goal: ReportedGoal, run?: Run): Subject {
  const { automata, variables, interactions } = system;
  const standingFor = (paths: string[]): string =>
    paths.every((path) => path === paths[0]) ? paths[0]! : withoutIndices(paths[0]!);

  if (goal.kind === 'deadlock') {
    const paths = [...automata.map(({ path }) => path), ...interactions.map((one) => one.instance)];
    return { instance: paths.reduce(commonAncestor), name: '', fault: 'Nothing can fire' };
  }
  if (goal.kind === 'never') {
    const broken = run && goal.nevers.find(({ predicate }) => holds(predicate, run.state));
    const { name, source, label } = broken ?? goal.nevers[0]!;
    const instance = broken?.instance ?? standingFor(goal.nevers.map((one) => one.instance));
    return { instance, name, source, fault: `${label} is reached` };
  }
  const pathOf = (variable: number): string => automata[variables[variable]!.automaton]!.path;
  const group = [...goal.variables];
  const overflow = run?.overflows.find((variable) => goal.variables.has(variable));
  const { name, source, type } = variables[overflow ?? group[0]!]!;
  if (overflow === undefined) return { instance: standingFor(group.map(pathOf)), name, source };
  const value = run!.state.values[overflow]!;
  const fault = isUndefined(value)
    ? 'It gets no value, from a division by zero or an absent member,'
    : `It leaves ${typeText(type)} for ${valueText(system, overflow, value)}`;
  return { instance: pathOf(overflow), name, source, fault };
}

function commonAncestor(one: string, other: string): string {
  const [ours, theirs] = [one.split('.'), other.split('.')];
  const fork = ours.findIndex((key, at) => key !== theirs[at]);
  return fork < 0 ? one : ours.slice(0, fork).join('.');
}

function proofText(proof: BehaviorProof): string {
  if (proof.method === 'search') return `by a search of all ${counted(proof.states, 'state')}`;
  if (proof.method === 'any-size') {
    const length = proof.excluded.length + proof.tallies.length;
    const way = length > 0 ? `an invariant of ${counted(length, 'clause')}` : 'the text alone';
    return `at any size, by ${way}`;
  }
  if (proof.method === 'intervals') return 'by the intervals of its component';
  if (proof.method === 'backward') return 'by an invariant that a backward search found';
  const { method, places, linear, traps, pairs, reused } = proof;
  const way = {
    invariants: 'by invariants',
    induction: 'by induction over invariants',
    'state-equation': 'by the state equation and invariants',
  }[method];
  const parts = Object.entries({
    'local state': places,
    sum: linear,
    trap: traps,
    'exclusive pair': pairs,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return `${way} (${parts.join(', ')}${reused > 0 ? `; ${grouped(reused)} reused` : ''})`;
}

function blockedIn({ system, state }: Run): BlockedInstance[] {
  return blockedAutomata(system, state)
    .slice(0, MOST_BLOCKED)
    .map(({ automaton, waits }) => ({
      instance: system.automata[automaton]!.path,
      location: system.automata[automaton]!.locations[state.locations[automaton]!]!,
      waits: waits.slice(0, MOST_BLOCKED).map((wait) => waitText(system, state, wait)),
    }));
}

function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
