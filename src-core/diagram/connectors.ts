import type { InteractionCase, Rule } from '../model/dynamics';
import type { Diagram } from './diagram';
import { groupBy } from '../group-by';

/** Past this many, the bindings of one interaction are drawn as one. */
const MOST_APART = 24;

/** The interactions that join one set of blocks. */
export interface Connector {
  readonly id: string;
  readonly entries: readonly ConnectorEntry[];
  readonly blocks: readonly string[];
  /** The blocks that only hear a broadcast. */
  readonly receivers: readonly string[];
}

export interface ConnectorEntry {
  /** `eat`, or `eat(2)` where its bindings are drawn apart. */
  readonly label: string;
  readonly rule: Rule<InteractionCase>;
}

interface Tie extends ConnectorEntry, Pick<Connector, 'blocks' | 'receivers'> {}

export function connectorsOf(diagram: Diagram): Connector[] {
  const { shared, configurations } = diagram.component;
  const bodies = [shared, configurations.find(({ name }) => name === diagram.configuration)];
  const rules = bodies.flatMap((body) => body?.dynamics?.interactions ?? []);
  const ties = rules.flatMap((rule) => tiesOf(diagram, rule));
  const groups = groupBy(
    ties.filter(({ blocks, receivers }) => blocks.length + receivers.length > 0),
    keyOf,
  );
  return [...groups].map(([id, alike]) => ({
    id,
    entries: alike.map(({ label, rule }) => ({ label, rule })),
    blocks: alike[0]!.blocks,
    receivers: alike[0]!.receivers,
  }));
}

function tiesOf(diagram: Diagram, rule: Rule<InteractionCase>): Tie[] {
  const byMember = groupBy(diagram.blocks.values(), ({ item }) => item.name);
  const blocksAt = ({ member, key }: { member: string; key?: string }): string[] =>
    key && diagram.blocks.has(key) ? [key] : (byMember.get(member) ?? []).map(({ id }) => id);
  const tieOf = (cases: readonly InteractionCase[], label: string): Tie => {
    const steps = cases.flatMap(({ participants }) => participants.map(({ steps }) => steps[0]));
    const blocks = new Set(steps.flatMap((step) => (step ? blocksAt(step) : [])));
    const array = cases[0]?.broadcast?.array;
    const heard = array ? blocksAt(array.steps[0] ?? { member: array.member }) : [];
    const receivers = heard.filter((block) => !blocks.has(block));
    return { label, rule, blocks: [...blocks].sort(), receivers };
  };

  const whole = tieOf(rule.cases, rule.name);
  if (rule.cases.length > MOST_APART) return [whole];
  const apart = rule.cases.map((one) => tieOf([one], `${rule.name}(${one.indices.join(', ')})`));
  return apart.every((tie) => keyOf(tie) === keyOf(whole)) ? [whole] : apart;
}

function keyOf({ blocks, receivers }: Tie): string {
  return `${blocks.join(' ')} / ${receivers.join(' ')}`;
}
