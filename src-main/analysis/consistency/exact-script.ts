import type { Model } from '@core/model/model';
import { joinPath } from '@core/model/expression';
import { comment, Script } from '../../smt/script';
import type { Term, TermSort } from '../../smt/term';
import { Encoding, type Topic } from './encoding';
import { Plan } from './plan';
import { Reaches } from './reach';

export interface ScriptRoot {
  readonly model: Model;
  readonly root: string;
  /** The comment above the commands about a topic. */
  describe(topic: Topic): string;
}

/** Whole trees as SMT-LIB 2.6, satisfiable exactly when every root is consistent. */
export function exactScript(roots: readonly ScriptRoot[]): string {
  const script = new RootedScript(roots.length > 1);
  const legend = roots.flatMap(({ model, root, describe }) => {
    const component = model.components.get(root)!;
    const problem = {
      model,
      plan: new Plan(component).unfold(model),
      reaches: new Reaches(model),
      isClosed: component.isClosed,
      hasOutside: false,
      announce: (topic: Topic) => script.head(() => describe(topic)),
    };
    script.root = root;
    script.head(() => `${root} is in exactly one of its configurations.`);
    const { codes } = new Encoding(problem, script);
    return codes.texts.map((text, code) =>
      comment(`Text ${code} of ${root} is ${JSON.stringify(text)}.`),
    );
  });
  const header = ['(set-info :smt-lib-version 2.6)', `(set-logic ${script.logic})`];
  if (legend.length > 0) legend.unshift(comment('Strings and literals are written as numbers.'));
  return [...legend, ...header, script.text, '', '(check-sat)', '(exit)', ''].join('\n');
}

/** Its labels count from `root`, whose own path is empty. */
class RootedScript extends Script {
  root = '';

  constructor(private readonly hasSeveralRoots: boolean) {
    super(true);
  }

  override declare(sort: TermSort, label: () => string): Term {
    return super.declare(sort, () => {
      const text = label();
      if (text.startsWith(' ')) return this.root + text;
      return joinPath(this.hasSeveralRoots ? this.root : '', text);
    });
  }
}
