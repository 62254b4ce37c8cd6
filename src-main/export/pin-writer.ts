import { blockAt, replace } from '@core/edits/block';
import type { Site } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import type { TextEdit } from '@core/model/diagnostic';
import { type Expression, pathOf } from '@core/model/expression';
import { electionFact, type Fact, valueFact, whereAlternative } from './facts';

/**
 * Writes pins into a model's text as constraints of a root. What the root cannot name, its own
 * configuration or the inside of an alternative, is said by a Boolean in a configuration that can.
 */
export class PinWriter {
  private readonly added = new Map<string, { site: Site; lines: string[] }>();
  private readonly stem: string;
  private count = 0;

  constructor(private readonly compilation: Compilation) {
    const texts = [...compilation.files.values()].map(({ text }) => text);
    let stem = 'pin';
    while (texts.some((text) => new RegExp(`${stem}\\d`).test(text))) stem += '_';
    this.stem = stem;
  }

  /** Takes the predicates that `withPins` makes. */
  pin(root: string, predicate: Expression): void {
    this.constrain(root, this.spellPin(root, predicate));
  }

  state(root: string, fact: Fact): void {
    this.constrain(root, this.spell(root, fact));
  }

  edits(): TextEdit[] {
    return [...this.added.values()].map(({ site, lines }) => {
      const block = blockAt(this.compilation, site);
      const before = block.text.slice(block.offset, block.offset + block.body.to - 1);
      const outer = site.configuration === undefined ? '' : '  ';
      const text = lines.map((line) => `\n${outer}  ${line}`).join('');
      const end = before.trimEnd().length;
      const closing = before.includes('\n', end) ? before.slice(end) : `\n${outer}`;
      return replace(block, { from: end, to: before.length }, `\n${text}${closing}`);
    });
  }

  private spellPin(root: string, predicate: Expression): string {
    switch (predicate.kind) {
      case 'any':
        return `any [${predicate.operands.map((one) => this.spellPin(root, one)).join(', ')}]`;
      case 'configured': {
        const { steps, configuration } = predicate;
        const owner = this.compilation.model.components.get(steps.at(-1)?.component ?? root)!;
        return this.spell(root, electionFact(steps, owner, configuration));
      }
      case 'compare': {
        const { left, right } = predicate;
        if (left.kind === 'value' && right.kind === 'constant')
          return this.spell(root, valueFact(left, right.value, left.sort));
      }
    }
    throw new Error(`A pin cannot be a '${predicate.kind}'.`);
  }

  /** In the shared body of `owner`. */
  private spell(owner: string, fact: Fact): string {
    const { steps, within } = fact;
    const { components } = this.compilation.model;
    const ownerAt = (depth: number): string => steps[depth - 1]?.component ?? owner;
    let end = steps.length;
    let leaf = fact.spell;
    const flagAt = (depth: number, where: readonly number[]): void => {
      const flag = this.flag(ownerAt(depth), where, leaf(steps.slice(depth, end)));
      leaf = (way) => pathOf({ steps: way, key: flag });
      end = depth;
    };
    if (within) flagAt(steps.length, within);
    for (let depth = steps.length - 1; depth >= 0; depth--) {
      const where = whereAlternative(components.get(ownerAt(depth))!, steps[depth]);
      if (where) flagAt(depth, where);
    }
    return leaf(steps.slice(0, end));
  }

  private flag(component: string, where: readonly number[], predicate: string): string {
    const name = this.freshName();
    const { configurations } = this.compilation.model.components.get(component)!;
    for (const index of where) {
      const site = { component, configuration: configurations[index]!.name };
      this.add(site, `property ${name} : boolean = ${predicate};`);
    }
    return name;
  }

  private constrain(component: string, predicate: string): void {
    this.add({ component }, `constraint ${this.freshName()}: ${predicate};`);
  }

  private add(site: Site, line: string): void {
    const key = `${site.component} ${site.configuration ?? ''}`;
    if (!this.added.has(key)) this.added.set(key, { site, lines: [] });
    this.added.get(key)!.lines.push(line);
  }

  private freshName(): string {
    return `${this.stem}${++this.count}`;
  }
}
