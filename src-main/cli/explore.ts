import { unservedText } from '@core/solution/listing';
import { type Exploration, explore } from '../analysis/explore/explore';
import { PossibleInstance } from '../analysis/explore/possible-instances';
import { Solutions } from '../analysis/explore/solutions';
import { analyseFiles, type Job, type RootReport } from './analyse-files';
import type { ModelOptions, SolverOptions } from './common-options';
import { EXIT, UsageError } from './exit';
import { explorationJson, explorationText } from './show-exploration';

/** Of a larger tree, the top levels are explored. */
const MOST_INSTANCES = 500;
const MOST_CONFIGURATIONS = 2_000;

interface ExploreOptions extends ModelOptions, SolverOptions {
  readonly at?: string;
  readonly every?: readonly string[];
}

export async function exploreFile(file: string, options: ExploreOptions): Promise<void> {
  const exits = new Set<number>();
  await analyseFiles([file], options, (job) => exploreRoot(job, options, exits));
  exits.add(Number(process.exitCode));
  const { invalid, inconsistent, unknown, done } = EXIT;
  process.exitCode = [invalid, inconsistent, unknown, done].find((exit) => exits.has(exit));
}

async function exploreRoot(
  { model, name, solver, signal, loaded }: Job,
  { at = '', every = [] }: ExploreOptions,
  exits: Set<number>,
): Promise<RootReport> {
  const root = PossibleInstance.root(model, name);
  const [top, ...demanded] = [at, ...every].map((path) => {
    const instance = root.at(path.trim().normalize());
    if (instance) return instance;
    const hint = loaded.roots.length > 1 ? ' Choose one root with --root.' : '';
    throw new UsageError(`'${name}' has no instance '${path}'.${hint}`);
  });

  const solutions = new Solutions(model, name, { solver, signal });
  const verdict = await solutions.find();
  const withheld = explorationJson([]);
  if (verdict.kind === 'inconsistent') {
    const text = 'With no solution, there is nothing to explore. `qrml check` shows the conflict.';
    return { verdict: 'inconsistent', json: () => withheld, text: () => text };
  }
  if (verdict.kind === 'unknown') {
    const { reason, detail } = verdict;
    const remark = `${reason}: ${detail}`;
    return { verdict: 'unknown', remark, json: () => ({ ...withheld, reason, detail }) };
  }

  const { instances, isTruncated } = topLevels(top!);
  // Those that decide the exit code are asked first, in case time runs out.
  const modes = await explore(solutions, demanded);
  const isAsked = ({ path }: PossibleInstance): boolean => !modes.some((it) => it.path === path);
  const others = await explore(solutions, instances.filter(isAsked));
  const byPath = new Map([...others, ...modes].map((it) => [it.path, it]));
  const paths = new Set([...instances, ...demanded].map(({ path }) => path));
  const explorations = [...paths].map((path) => byPath.get(path)!);

  const failures = modes.filter(({ dead }) => dead.length > 0);
  if (failures.length > 0) exits.add(EXIT.inconsistent);
  const isUnsure = (modes.length > 0 ? modes : others).some(({ unknown }) => unknown.length > 0);
  if (isUnsure || (signal.aborted && modes.length === 0)) exits.add(EXIT.unknown);
  const isComplete = explorations.every(isKnown);
  const remarks = [
    ...(verdict.openNeeds > 0n ? [unservedText(verdict.openNeeds)] : []),
    ...failures.map(({ path, dead }) => `but ${path || name} cannot be ${dead.join(' or ')}`),
    ...(isComplete ? [] : [signal.aborted ? 'cut short by the timeout' : 'some answers unknown']),
  ];
  return {
    verdict: 'consistent',
    remark: remarks.join(', '),
    json: () => ({
      ...explorationJson(explorations),
      complete: isComplete,
      truncated: isTruncated,
    }),
    text: () => explorationText(name, explorations, isTruncated),
  };
}

function isKnown({ unknown, ranges }: Exploration): boolean {
  const ends = [...ranges.values()].flatMap(({ min, max }) => [min, max]);
  return unknown.length === 0 && ends.every(({ kind }) => kind !== 'unknown');
}

/** Each parent comes just before its children. */
function topLevels(top: PossibleInstance): { instances: PossibleInstance[]; isTruncated: boolean } {
  const listed = new Map<PossibleInstance, PossibleInstance[]>([[top, []]]);
  let configurations = 0;
  let isTruncated = false;
  for (const [parent, children] of listed) {
    for (const child of isTruncated ? [] : parent.children()) {
      isTruncated = listed.size >= MOST_INSTANCES || configurations >= MOST_CONFIGURATIONS;
      if (isTruncated) break;
      configurations += child.configurations().size;
      children.push(child);
      listed.set(child, []);
    }
  }
  const inOrder = (it: PossibleInstance): PossibleInstance[] => [
    it,
    ...listed.get(it)!.flatMap(inOrder),
  ];
  return { instances: inOrder(top), isTruncated };
}
