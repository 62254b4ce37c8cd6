import type { Expression } from '@core/model/expression';
import {
  type Component,
  elementKeys,
  type MemberDeclaration,
  type Model,
  type Statement,
} from '@core/model/model';
import { Instance } from '@core/solution/instance';
import type { Witness } from '@core/solution/witness';
import { Specialiser } from './specialiser';

/**
 * The model that is left once a solution's configurations and links are chosen: a component for
 * each of its witnesses, so that its size follows the text too. Paths keep their spelling.
 */
export class Frozen {
  /** The solution, in the frozen model. */
  readonly solution: Instance;
  private readonly components = new Map<string, Component>();
  private readonly originals = new Map<string, Witness>();
  private readonly shared = new Map<Witness, Witness>();

  constructor(private readonly original: Instance) {
    const model: Model = { ...original.model, components: this.components };
    this.solution = new Instance(model, this.freeze(original));
  }

  /** A solution of the frozen model, as one of the original. It has yet to be rechecked. */
  thaw({ witness: top }: Instance): Instance {
    const thawed = new Map<Witness, Witness>();
    const thaw = (witness: Witness): Witness => {
      if (!thawed.has(witness)) {
        const children = new Map([...witness.children].map(([key, child]) => [key, thaw(child)]));
        const { values } = witness;
        thawed.set(witness, { ...this.originals.get(witness.component)!, values, children });
      }
      return thawed.get(witness)!;
    };
    return new Instance(this.original.model, thaw(top));
  }

  private freeze(instance: Instance): Witness {
    const { witness, bodies } = instance;
    const isAlike = instance.reach !== 'inside';
    if (isAlike && this.shared.has(witness)) return this.shared.get(witness)!;

    const children = new Map(instance.children().map((child) => [child.key, this.freeze(child)]));
    const name = `${witness.component}#${this.components.size}`;
    const declarations = bodies
      .flatMap((body) => body.declarations)
      .flatMap((declaration) => frozenDeclarations(declaration, children));
    const members = new Map(declarations.map(({ member }) => [member.name, member]));
    const frozen = { component: name, configuration: 0, values: witness.values, children };

    const specialiser = new Specialiser(instance, frozen, this.components, members);
    const statements = bodies.flatMap((body) => body.statements);
    const links = witness.links.map((link) => specialiser.ends(link));
    const kept = links.map((ends): Statement => {
      const predicate: Expression = { ...ends, kind: 'linked', sort: 'boolean' };
      return { owner: name, predicate, links: [] };
    });
    const hasChoice = statements.some((it) => it.links.some(({ isChoice }) => isChoice));
    this.components.set(name, {
      name,
      isSystem: false,
      isClosed: false,
      members,
      shared: {
        declarations,
        statements: [
          ...statements.map((statement) => specialiser.statement(statement)),
          ...(hasChoice ? kept : []),
        ],
        objectives: [],
      },
      configurations: [{ name: 'default', declarations: [], statements: [], objectives: [] }],
    });
    this.originals.set(name, witness);
    const result = { ...frozen, links };
    if (isAlike) this.shared.set(witness, result);
    return result;
  }
}

/** An array whose elements differ becomes a member for each. */
function frozenDeclarations(
  { member, span }: MemberDeclaration,
  children: ReadonlyMap<string, Witness>,
): MemberDeclaration[] {
  if (member.kind !== 'subcomponent') return [{ member: { ...member, presence: 'always' }, span }];
  const declare = (name: string, component: string, size?: number): MemberDeclaration => {
    const alternatives = new Map([[component, 'always' as const]]);
    const member = { kind: 'subcomponent', name, size, presence: 'always', alternatives } as const;
    return { member, component, span };
  };
  const keys = elementKeys(member);
  const components = keys.map((key) => children.get(key)!.component);
  return new Set(components).size === 1
    ? [declare(member.name, components[0]!, member.size)]
    : keys.map((key, at) => declare(key, components[at]!));
}
