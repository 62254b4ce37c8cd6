import type { Diagnostic } from '@core/model/diagnostic';
import { treeLimit } from '@core/model/tree-size';
import type { Component, Model } from '@core/model/model';
import { Script } from '../../smt/script';
import { Encoding } from './encoding';
import { Plan } from './plan';
import { Reaches } from './reach';

/** The whole tree as SMT-LIB 2.6, satisfiable exactly when the root is consistent. */
export function exactScript(model: Model, root: Component): string | Diagnostic {
  const tooLarge = treeLimit(model, root);
  if (tooLarge) return tooLarge;
  const plan = new Plan(root).unfold(model);
  const problem = {
    model,
    plan,
    reaches: new Reaches(model),
    isClosed: root.isClosed,
    hasOutside: false,
  };
  const { script } = new Encoding(problem, new Script(true));
  const header = ['(set-info :smt-lib-version 2.6)', `(set-logic ${script.logic})`];
  return [...header, script.text, '(check-sat)', '(exit)', ''].join('\n');
}
