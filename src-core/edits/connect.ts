import type { TextEdit } from '../model/diagnostic';
import { pathOf } from '../model/expression';
import { isBudgetDirection } from '../model/model';
import { lookUp } from '../model/scope';
import type { ExpressionSyntax, LinkSyntax, PathSyntax } from '../syntax/ast';
import { componentBlock } from './add-member';
import { type Block, insertAt, replace, textOf } from './block';
import type { Draft } from './draft';
import type { Connect } from './gesture';
import { type End, type Ends, type EndSegment, isArray, linksTo, readEnds } from './link-ends';
import { binderName } from './names';
import type { Outcome } from './outcome';
import { linksIn } from './paths';
import { refuse } from './refusal';
import { writeMembers } from './write-members';

export function connect(draft: Draft, gesture: Connect): Outcome {
  const { compilation } = draft;
  const block = componentBlock(compilation, gesture);
  const ends = readEnds(compilation, gesture, gesture.from, gesture.to);
  const writer = new LinkWriter(block, ends);
  const edits = gesture.isChoice && writer.widenChoice();
  draft.apply(edits || writeMembers(compilation, block, writer.statement(gesture)));
  const made = linksTo(draft.compilation, gesture, ends.consumer)
    .filter(({ link }) => ends.provider.elements.includes(pathOf(link.provider)))
    .map(({ item }) => item);
  return { label: `Link ${ends.consumer.path}`, made: made.slice(0, 1) };
}

/** `indexOf` gives what stands between the brackets of an array that is meant as a whole. */
export function pathText(
  segments: readonly EndSegment[],
  indexOf: (segment: EndSegment) => string = () => '...',
): string {
  const steps = segments.map((segment) => {
    const { member, index } = segment;
    if (index === undefined) return member.name;
    return `${member.name}[${index === 'all' ? indexOf(segment) : index}]`;
  });
  return steps.join('.');
}

class LinkWriter {
  private readonly binders = new Map<EndSegment, string>();
  private readonly taken = new Set<string>();

  constructor(
    private readonly block: Block,
    private readonly ends: Ends,
  ) {}

  statement({ isChoice, isGuarded }: Connect): string {
    const { consumer, provider } = this.ends;
    const isInStep = !isChoice && isArray(consumer) && isArray(provider);
    if (isInStep && consumer.elements.length !== provider.elements.length) {
      const counts = [consumer, provider].map((end) => `'${end.path}' has ${end.elements.length}`);
      refuse(`${counts[0]} elements and ${counts[1]}. Link single ones, or let the solver choose.`);
    }
    if (!isChoice && !isGuarded) return this.link(this.text(consumer));

    let prefix = this.quantify('forall', consumer);
    if (isInStep) this.bindInStep();
    else if (!isChoice) prefix += this.quantify('forall', provider);
    const guards = (isChoice ? [consumer] : [consumer, provider]).flatMap((end) =>
      this.guards(end),
    );
    if (isGuarded && guards.length > 0) {
      const wrap = (guard: string): string =>
        guards.length > 1 && guard.includes('||') ? `(${guard})` : guard;
      prefix += `${guards.map(wrap).join(' && ')} => `;
    }
    if (!isChoice) return prefix + this.link(this.text(consumer));
    const option = this.option(this.text(consumer));
    return prefix + (isArray(provider) ? option : `any [${option}]`);
  }

  /** Makes the provider one more option in the statement that links the consumer, if there is one. */
  widenChoice(): TextEdit[] | undefined {
    const { block } = this;
    for (const member of block.body.members) {
      if (member.kind !== 'constraint') continue;
      const binders: string[] = [];
      let options = member.predicate;
      while (options.kind === 'forall' || options.kind === 'implies') {
        if (options.kind === 'forall') binders.push(options.binder.text);
        options = 'body' in options ? options.body : options.consequence;
      }
      const links = linksIn(options);
      const isOfConsumer = ({ consumer }: LinkSyntax): boolean => this.names(consumer, binders);
      if (links.length === 0 || !links.every(isOfConsumer) || options.kind === 'all') continue;
      binders.forEach((binder) => this.taken.add(binder));
      const edits = this.addOption(options, links[0]!);
      if (edits) return edits;
    }
    return undefined;
  }

  private addOption(options: ExpressionSyntax, first: LinkSyntax): TextEdit[] | undefined {
    const { block } = this;
    if (first.consumer.segments.some(({ index }) => index === '...')) {
      return options === first ? this.chooseForEach(first) : undefined;
    }
    const option = this.option(textOf(block, first.consumer));
    if (options.kind !== 'any') {
      return [insertAt(block, options.from, 'any ['), insertAt(block, options.to, `, ${option}]`)];
    }
    const last = options.operands.at(-1)!;
    if (last.to < options.to) return [insertAt(block, last.to, `, ${option}`)];
    return 'binder' in last ? undefined : [insertAt(block, last.to, ` || ${option}`)];
  }

  /** `[...]` would choose once for the whole array, so each element gets a choice of its own. */
  private chooseForEach(link: LinkSyntax): TextEdit[] {
    const { block, ends } = this;
    const prefix = this.quantify('forall', ends.consumer);
    const consumer = this.text(ends.consumer);
    const binders = [...this.binders.values()];
    const provider = textOf(block, link.provider).replace(
      /\.\.\./g,
      () => binders.shift() ?? '...',
    );
    return [
      insertAt(block, link.from, `${prefix}any [`),
      replace(block, link.consumer, consumer),
      replace(block, link.provider, provider),
      insertAt(block, link.to, `, ${this.option(consumer)}]`),
    ];
  }

  /** Whether a written path is the gesture's consumer, given the `forall` binders around it. */
  private names({ segments }: PathSyntax, binders: readonly string[]): boolean {
    const wanted = this.ends.consumer.segments;
    return (
      segments.length === wanted.length &&
      wanted.every(({ member, index }, at) => {
        const { text, index: syntax } = segments[at]!;
        const written = typeof syntax === 'object' ? textOf(this.block, syntax) : (syntax ?? '');
        const isAll = written === '...' || binders.includes(written);
        return text === member.name && (index === 'all' ? isAll : written === String(index ?? ''));
      })
    );
  }

  private option(consumer: string): string {
    return this.quantify('exists', this.ends.provider) + this.link(consumer);
  }

  private link(consumer: string): string {
    const provider = this.text(this.ends.provider);
    return isBudgetDirection(this.ends.provider.port.direction)
      ? `${consumer} runs on ${provider}`
      : `${provider} outputs to ${consumer}`;
  }

  private quantify(quantifier: string, { segments }: End): string {
    const clauses = segments.map((segment, at) => {
      if (segment.index !== 'all') return '';
      const array = this.text(
        { segments: segments.with(at, { ...segment, index: undefined }) },
        at,
      );
      this.binders.set(segment, this.freshBinder());
      return `${quantifier} ${this.binders.get(segment)} in ${array}: `;
    });
    return clauses.join('');
  }

  private bindInStep(): void {
    const binders = [...this.binders.values()];
    const arrays = this.ends.provider.segments.filter(({ index }) => index === 'all');
    if (arrays.length !== binders.length) refuse('Link these arrays one element at a time.');
    arrays.forEach((segment, at) => this.binders.set(segment, binders[at]!));
  }

  /** For each optional step of the path, the configurations in which it is there. */
  private guards(end: End): string[] {
    return end.segments.flatMap(({ member: { presence }, owner }, at) => {
      if (at === 0 || presence === 'always') return [];
      const holder = this.text(end, at - 1);
      const tests = presence.map(
        (one) => `${holder} configured as ${owner.configurations[one]!.name}`,
      );
      return [tests.join(' || ')];
    });
  }

  private text({ segments }: Pick<End, 'segments'>, last = Infinity): string {
    return pathText(segments.slice(0, last + 1), (segment) => this.binders.get(segment) ?? '...');
  }

  private freshBinder(): string {
    const name = binderName((one) => this.taken.has(one) || !!lookUp(this.block.scope, one));
    this.taken.add(name);
    return name;
  }
}
