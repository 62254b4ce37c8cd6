import { apply, bodiesOf, count, isNeed, literal, literalOf, over, textOf } from './description';
import type { Body, Component, Description, Expression, Pin } from './description';
import { Dice } from './dice';
import { printLines, printPath } from './print';
import { randomMembers, siteOf } from './random-members';
import type { Plan } from './random-members';
import { randomElection, randomLink, randomPredicate } from './random-predicate';
import { PREAMBLE, randomPortType } from './random-types';
import { pickValue, spreading } from './site';
import { isConsistent, TooHard } from './solutions';

/** A model whose root is the system `S0`. */
export interface Sample extends Description {
  text: string;
  /** The line of every statement, `closed` and pins aside. */
  lines: number[];
  isConsistent: boolean;
}

export interface Shape {
  /** Declarations alone keep the model finite, so any statement can be dropped. */
  isDroppable?: boolean;
  /** The most instances below the root. */
  instances?: number;
}

/**
 * A small finite model. Statements are added one by one and mostly withdrawn if they leave no
 * solution, so models are tight and their conflicts take many statements.
 */
export function sampleOf(seed: number, shape: Shape = {}): Sample {
  const dice = new Dice(seed);
  for (;;) {
    try {
      const model = randomModel(dice, shape);
      const verdict = isConsistent(model, { tries: TRIES });
      const printed = printLines(model);
      for (const [at, { statement }] of printed.entries()) if (statement) statement.line = at + 1;
      const lines = printed.flatMap(({ statement }) => statement?.line ?? []);
      const text = printed.map((line) => `${line.text}\n`).join('');
      return { ...model, text, lines, isConsistent: verdict };
    } catch (thrown) {
      if (!(thrown instanceof TooHard)) throw thrown;
    }
  }
}

const TRIES = 400;

function randomModel(dice: Dice, { isDroppable = false, instances = 12 }: Shape): Description {
  const portTypes = count(dice.pick([1, 1, 2])).map((index) =>
    randomPortType(dice, `T${index}`, isDroppable),
  );
  for (const portType of portTypes) {
    if (!portType.fields[0]?.name || !dice.chance(0.25)) continue;
    const predicate = randomPredicate({ dice, chains: [], portType, binders: [] }, 1, 0);
    portType.statements.push({ predicate });
  }
  const start = { preamble: PREAMBLE, portTypes, components: [], isClosed: false, pins: [] };
  const model: Description = { ...start, root: undefined! };
  const plan = { dice, model, isDroppable };
  const levels = dice.between(1, 4);

  for (const level of count(levels + 1)) {
    const isRoot = level === levels;
    const room = isRoot ? instances : Math.ceil((instances * level) / (levels + 1));
    const members = () => randomMembers(plan, isRoot ? 'S0' : `C${level}`, room);
    model.root = members();
    if (!isSolvable(model) && dice.chance(0.9)) model.root = members();
    model.components.push(model.root);
    if (isRoot && dice.chance(0.35)) close(plan);
    addStatements(plan, isRoot ? dice.between(2, 7) : dice.between(1, 4), isRoot ? 0.35 : 0.02);
  }
  if (dice.chance(0.25)) model.pins = count(dice.between(1, 2)).flatMap(() => randomPin(plan));
  return model;
}

const isSolvable = (model: Description) => isConsistent(model, { tries: TRIES });

/** `fatalShare` is how often a statement stays although it leaves no solution. */
function addStatements({ dice, model }: Plan, total: number, fatalShare: number) {
  const component = model.root;
  for (let left = total; left > 0; left--) {
    const body = dice.pick(bodiesOf(component));
    const site = siteOf(dice, component, body);
    const port = dice.pick(body.members.filter(({ portType }) => portType?.fields[0]?.name));
    const isInBlock = port && dice.chance(0.25);
    const linkShare = isInBlock ? 0 : dice.pick([0, 0.5, 1]);
    const inner = isInBlock ? { ...site, portType: port.portType } : site;
    const { statements } = isInBlock ? port : body;
    statements.push({ predicate: randomPredicate(inner, dice.between(0, 3), linkShare) });
    if (isSolvable(model)) continue;
    if (dice.chance(fatalShare)) return;
    statements.pop();
  }
}

/** Offers most needs a provider or two, since a closed system is otherwise hopeless. */
function close({ dice, model }: Plan) {
  const wire = (component: Component, body: Body) => {
    const site = siteOf(dice, component, body);
    for (const need of site.chains.filter((chain) => chain.length > 1 && isNeed(chain.at(-1)!))) {
      const links = count(dice.between(1, 2)).flatMap(
        () => randomLink(spreading(site), 'link', need) ?? [],
      );
      const escape: Expression[] = dice.chance(0.7) ? [literal(true)] : [];
      if (links.length > 0) body.statements.push({ predicate: apply('any', ...links, ...escape) });
    }
  };
  wire(model.root, model.root);
  model.isClosed = true;
  if (!isSolvable(model) && dice.chance(0.75)) model.isClosed = false;
}

function randomPin({ dice, model }: Plan): Pin[] {
  const site = siteOf(dice, model.root, model.root);
  const own = dice.pick(model.root.configurations);
  const election =
    own && dice.chance(0.15)
      ? { ...over('configured', { steps: [] }), name: own.name }
      : dice.chance(0.5) && randomElection(site);
  if (election) {
    return [{ path: printPath(election.paths[0]), value: election.name!, predicate: election }];
  }
  const target = pickValue(site, ({ domain }) => !!domain?.length);
  if (!target) return [];
  const value = dice.pick(target.type.domain!);
  const predicate = apply('=', over('read', target.path), literalOf(target.type, value));
  return [{ path: printPath(target.path), value: textOf(value), predicate }];
}
