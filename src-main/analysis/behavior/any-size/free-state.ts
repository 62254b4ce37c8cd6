import type { System } from '@core/behavior/system';
import { Script } from '../../../smt/script';
import type { Answer, Solver } from '../../../smt/solver';
import { or, type Term } from '../../../smt/term';
import { assertAtMostOne, StateTerms, UNNAMED, within } from '../proof/state-terms';
import { Undecided } from './budget';

export interface Solving {
  readonly solver: Solver;
  readonly signal: AbortSignal;
}

/** Any state whose variables are within their types, in a script of its own. */
export class FreeState extends StateTerms {
  private readonly places = new Map<number, Term[]>();
  private readonly values = new Map<number, Term>();

  constructor(private readonly system: System) {
    super(new Script());
  }

  at(automaton: number, locations: readonly number[]): Term {
    const { script, places } = this;
    if (!places.has(automaton)) {
      const { locations: all } = this.system.automata[automaton]!;
      const symbols = all.map(() => script.declare('Bool', UNNAMED));
      script.assert(or(symbols));
      assertAtMostOne(script, symbols);
      places.set(automaton, symbols);
    }
    return or(locations.map((location) => places.get(automaton)![location]!));
  }

  value(variable: number): Term {
    const { script, values } = this;
    if (!values.has(variable)) {
      const { type, low, high } = this.system.variables[variable]!;
      const symbol = script.declare(type.sort === 'real' ? 'Real' : 'Int', UNNAMED);
      script.assert(within(low, symbol, high));
      values.set(variable, symbol);
    }
    return values.get(variable)!;
  }

  answer({ solver, signal }: Solving): Promise<Answer> {
    return solver.solve(this.script.query([]), signal);
  }

  /** Whether no state is as was asserted. Throws `Undecided` if the solver cannot say. */
  async isImpossible(solving: Solving): Promise<boolean> {
    const answer = await this.answer(solving);
    if (answer.kind === 'unknown') throw new Undecided(answer.detail);
    return answer.kind === 'unsat';
  }
}
