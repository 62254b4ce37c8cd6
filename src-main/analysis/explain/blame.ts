import { componentsUnder } from '@core/model/containment';
import type { Model, Statement } from '@core/model/model';
import { Script } from '../../smt/script';
import type { Term } from '../../smt/term';
import { Encoding, type Problem } from '../consistency/encoding';
import { type Clause, isPin } from './clauses';
import type { Inquiry } from './inquiry';

/** A statement, or the name of a component that has no solution. */
type Ground = Statement | string;

/** A solver may need far longer to name a core than it did to refute. */
const SHARE_OF_A_CORE = 0.1;

/**
 * Those of the clauses that the inquiry's last refutation of the root rests on, by the solver's
 * cores. It is only a guess that they clash. Gives nothing if the root has no core.
 */
export async function blamedAmong<Kind extends Clause>(
  clauses: readonly Kind[],
  model: Model,
  inquiry: Inquiry,
): Promise<Kind[] | undefined> {
  const grounds = new Set<Ground>([inquiry.root]);
  const opaque = new Set<string>();
  for (const ground of grounds) {
    if (typeof ground !== 'string') continue;
    const problem = inquiry.summaries.refutations.get(ground);
    const core = problem && (await coreOf(problem, inquiry));
    if (!core && ground === inquiry.root) return undefined;
    for (const further of core?.grounds ?? []) grounds.add(further);
    for (const name of core?.bounded ?? [ground]) opaque.add(name);
  }
  const tops = [...opaque].filter((name) => model.components.has(name));
  const owners = new Set(componentsUnder(model, tops).map(({ name }) => name));
  if (owners.size > 0) for (const name of model.portTypes.keys()) owners.add(name);
  return clauses.filter(
    (clause) => isPin(clause) || grounds.has(clause.statement!) || owners.has(clause.owner),
  );
}

interface Core {
  readonly grounds: readonly Ground[];
  /** Components that took part through their bounds, which may rest on anything inside them. */
  readonly bounded: readonly string[];
}

async function coreOf(problem: Problem, inquiry: Inquiry): Promise<Core | undefined> {
  const script = new Script();
  const premises = new Map<Ground, Term>();
  function premiseOf(ground: Ground): Term {
    if (!premises.has(ground))
      premises.set(
        ground,
        script.declare('Bool', () => '#premise'),
      );
    return premises.get(ground)!;
  }
  const { instances } = new Encoding({ ...problem, premiseOf }, script);
  const bounded = instances.flatMap(({ leeway, component }) => (leeway ? component.name : []));

  // Where a part with no solution is cause enough, the statements around it are beside the point.
  const parts = [...premises.keys()].filter((ground) => typeof ground === 'string');
  for (const assumed of [...(parts.length > 0 ? [parts] : []), [...premises.keys()]]) {
    const query = { ...script.query(assumed.map(premiseOf)), wanted: [] };
    const answer = await inquiry.ask(
      problem.model,
      ({ options: { solver, signal } }) => solver.solve(query, signal),
      SHARE_OF_A_CORE,
    );
    if (answer.kind === 'unknown') break;
    if (answer.kind === 'sat') continue;
    const failed = new Set(answer.failed);
    return { grounds: assumed.filter((ground) => failed.has(premiseOf(ground).text)), bounded };
  }
  return undefined;
}
