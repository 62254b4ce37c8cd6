import type { Source } from '@core/behavior/system';
import type { Dynamics, Edge, InteractionCase } from '@core/model/dynamics';
import { type Expression, operandsOf, visitExpression } from '@core/model/expression';
import type { Instance } from '@core/solution/instance';
import type { Witness } from '@core/solution/witness';

/** Bindings multiply too fast beyond this. */
const MOST_WIDTH = 6;

/**
 * How the text of a choice speaks of its `[*]` arrays.
 *
 * The width of a step or a `never` is how many elements it depends on: its binders, and a witness
 * for each `exists`. Take any others away, and the step can still fire with the same effect on the
 * rest, since a `forall` only gets easier. Every proof for all sizes rests on that. Where no number
 * will do, as with an `exists` under a `forall`, the width is infinite.
 */
export class Fragment {
  /** Whether anything tells a lower index from a higher one. If not, elements can be permuted. */
  isOrdered = false;
  /** The widest step that is not too wide. */
  stepWidth = 0;
  /** Why nothing can be proved of some step, if so. */
  obstacle?: string;
  private readonly widths = new Map<string, number>();
  /** By event: the most witnesses that one of its edges needs. */
  private readonly eventWidths = new Map<string, number>();
  private readonly quantifyingEvents = new Set<string>();

  constructor(root: Instance) {
    const bodies = bodiesUnder(root);
    for (const edge of bodies.flatMap(edgesOf)) this.addEdge(edge);

    for (const body of bodies) {
      const { owner, dynamics, isInElement } = body;
      const own = Number(isInElement);
      for (const { event, span, isStep } of edgesOf(body))
        if (isStep) this.addStep(event, { owner, span }, own + this.eventWidths.get(event)!);
      for (const { name, span, cases } of dynamics.interactions)
        for (const one of cases) this.addStep(name, { owner, span }, own + this.caseWidth(one));
      for (const { span, cases } of dynamics.nevers) {
        for (const { binders, predicate } of cases) {
          this.noteOrder(predicate);
          this.widen({ owner, span }, own + binders.length + witnesses(predicate, true));
        }
      }
    }
  }

  /** Of an interaction, a `step` edge or a `never`. */
  widthOf(source: Source): number {
    return this.widths.get(sourceKey(source)) ?? 0;
  }

  private addEdge(edge: Edge): void {
    const { event, guard } = edge;
    const width = this.guardedWidth(edge);
    this.eventWidths.set(event, Math.max(this.eventWidths.get(event) ?? 0, width));
    if (width + witnesses(guard, false) > 0) this.quantifyingEvents.add(event);
  }

  private caseWidth(one: InteractionCase): number {
    if (one.broadcast && this.quantifyingEvents.has(one.broadcast.event)) return Infinity;
    const ofEdges = total(one.participants.map(({ event }) => this.eventWidths.get(event) ?? 0));
    return one.binders.length + ofEdges + this.guardedWidth(one);
  }

  private guardedWidth({ guard, updates }: Pick<Edge, 'guard' | 'updates'>): number {
    const values = updates.map(({ value }) => value);
    for (const expression of [guard, ...values]) this.noteOrder(expression);
    return witnesses(guard, true) + total(values.map(witnessesOfValue));
  }

  private addStep(name: string, source: Source, width: number): void {
    this.widen(source, width);
    const obstacle = obstacleOf(name, width);
    if (obstacle) this.obstacle ??= obstacle;
    else this.stepWidth = Math.max(this.stepWidth, width);
  }

  private widen(source: Source, width: number): void {
    this.widths.set(sourceKey(source), Math.max(this.widthOf(source), width));
  }

  private noteOrder(expression: Expression): void {
    visitExpression(expression, (part) => {
      const comparesIndices =
        part.kind === 'compare' && part.left.kind === 'value' && part.left.varies === 'index';
      const limit = 'over' in part ? part.over?.only?.relation : undefined;
      this.isOrdered ||= /[<>]/.test(comparesIndices ? part.comparator : (limit ?? ''));
    });
  }
}

/** Why nothing can be proved of a step or a `never` of this width, if so. */
export function obstacleOf(name: string, width: number): string | undefined {
  if (width <= MOST_WIDTH) return undefined;
  return width === Infinity
    ? `'${name}' needs a witness for each element, as an 'exists' under a 'forall' does, so nothing is proved.`
    : `'${name}' depends on more than ${MOST_WIDTH} elements at once, so nothing is proved.`;
}

export function sourceKey({ owner, span }: Source): string {
  return `${owner} ${span.from}`;
}

interface PresentBody {
  readonly owner: string;
  readonly dynamics: Dynamics;
  readonly isInElement: boolean;
}

function bodiesUnder(root: Instance): PresentBody[] {
  const bodies: PresentBody[] = [];
  const [seenOutside, seenInside] = [new Set<Witness>(), new Set<Witness>()];
  const visit = (witness: Witness, isInElement: boolean): void => {
    const seen = isInElement ? seenInside : seenOutside;
    if (seen.has(witness)) return;
    seen.add(witness);
    const { name, shared, configurations, members } = root.model.components.get(witness.component)!;
    for (const { dynamics } of [shared, configurations[witness.configuration]!])
      if (dynamics) bodies.push({ owner: name, dynamics, isInElement });
    for (const [key, child] of witness.children) {
      const member = members.get(key.split('[')[0]!);
      visit(child, isInElement || (member?.kind === 'subcomponent' && member.isAnySize === true));
    }
  };
  visit(root.witness, false);
  return bodies;
}

function edgesOf({ dynamics }: PresentBody): readonly Edge[] {
  return dynamics.behavior?.edges ?? [];
}

/** How many elements must stay for a predicate to keep this truth value. */
function witnesses(expression: Expression, truth: boolean): number {
  const joined = (needsAll: boolean, counts: number[]): number =>
    needsAll ? total(counts) : counts.reduce((most, count) => Math.max(most, count), 0);

  switch (expression.kind) {
    case 'not':
      return witnesses(expression.operand, !truth);
    case 'implies':
      return joined(!truth, [
        witnesses(expression.condition, !truth),
        witnesses(expression.consequence, truth),
      ]);
    case 'all':
    case 'any': {
      const needsAll = (expression.kind === 'all') === truth;
      const counts = expression.operands.map((operand) => witnesses(operand, truth));
      const inner = joined(needsAll, counts);
      if (!expression.over) return inner;
      if (!needsAll) return 1 + inner;
      return inner === 0 ? 0 : Infinity;
    }
    default:
      return total(operandsOf(expression).map(witnessesOfValue));
  }
}

function witnessesOfValue(expression: Expression): number {
  const ifTrue = witnesses(expression, true);
  return expression.sort === 'boolean' ? Math.max(ifTrue, witnesses(expression, false)) : ifTrue;
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
