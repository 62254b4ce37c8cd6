import type { FrontPoint, FrontStatus, Goal } from '../contract/front';
import { unservedText } from '../solution/listing';
import { grouped } from '../text/grouped';

export function isComplete({ isEndless, stoppedBy }: FrontStatus): boolean {
  return !isEndless && !stoppedBy;
}

/** What a reader must know before trusting the points, a sentence each. */
export function caveatsOf(goals: readonly Goal[], status: FrontStatus, count: number): string[] {
  const { unbounded, approached, isEndless, stoppedBy, isUnproven, isConsistent } = status;
  const caveats = [
    ...unbounded.map((objective) => {
      const { goal, text } = goals[objective]!;
      return `${text} is unbounded: nothing limits how ${goal === 'minimize' ? 'low' : 'high'} it can go.`;
    }),
    ...approached.map(
      ({ objective, limit }) =>
        `${goals[objective]!.text} comes ever closer to ${limit.text}, but never reaches it.`,
    ),
  ];
  if (isEndless && count > 0)
    caveats.push('No finite list covers every trade-off; these optimal points are a sample.');
  else if (isEndless && caveats.length === 0)
    caveats.push('No best design was found: each could be bettered a little more.');

  if (stoppedBy) {
    const worth = isUnproven
      ? ' This design is the best so far; there may be better.'
      : ' Each point is optimal, but there may be more.';
    caveats.push(`The search is unfinished. ${stoppedBy.detail}${count > 0 ? worth : ''}`);
  } else if (isConsistent && !isEndless && count === 0) {
    caveats.push('No design has a value for every objective.');
  }
  return caveats;
}

/** Such as "12 optimal points, 3 with needs unserved". */
export function countText(
  points: readonly Pick<FrontPoint, 'openNeeds'>[],
  status?: FrontStatus,
): string {
  const count = points.length;
  const needy = points.filter(({ openNeeds }) => openNeeds !== '0').length;
  const noun = `${status?.isUnproven ? 'unproven' : 'optimal'} ${count === 1 ? 'point' : 'points'}`;
  const total = `${count === 0 ? 'no' : grouped(count)} ${noun}`;
  if (needy === 0) return total;
  if (count === 1) return `${total}, ${unservedText(BigInt(points[0]!.openNeeds))}`;
  return `${total}, ${grouped(needy)} with needs unserved`;
}
