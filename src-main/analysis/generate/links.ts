import type { Random } from './random';
import type { Component, Port } from './structure';

interface End extends Port {
  /** The index of the subcomponent that has the port. */
  readonly owner: number;
}

type Link = readonly [need: End, offer: End];

/**
 * The link statements of one configuration. A link is no longer feasible once others have put
 * one of its subcomponents in a configuration without the port. The paper's encoding lets a
 * component be in several at once; under the exact meaning such a clash would sink most models.
 */
export function drawLinks(possible: readonly Link[], rate: number, random: Random): string[] {
  const elected = new Map<number, number>();
  const fits = ({ owner, configuration }: End): boolean =>
    (elected.get(owner) ?? configuration) === configuration;

  const chosen = possible.filter(() => random.chance(rate));
  const statements: string[] = [];
  for (const link of random.sample(chosen, chosen.length)) {
    if (!link.every(fits)) continue;
    for (const { owner, configuration } of link) elected.set(owner, configuration);
    statements.push(writeLink(link));
  }
  return statements;
}

/** Every link from a need of one subcomponent to an offer of the same type on another. */
export function possibleLinks({ subcomponents }: Component): Link[] {
  const ends = subcomponents.flatMap(({ ports }, owner) =>
    ports.map((port) => ({ ...port, owner })),
  );
  const offers = ends.filter((end) => !end.isNeed);
  return ends
    .filter((end) => end.isNeed)
    .flatMap((need) =>
      offers
        .filter((offer) => offer.type === need.type && offer.owner !== need.owner)
        .map((offer): Link => [need, offer]),
    );
}

function writeLink(link: Link): string {
  const [need, offer] = link.map(({ owner, name }) => `s${owner}.${name}`);
  return link[0].type.kind === 'budget'
    ? `${need} runs on ${offer};`
    : `${offer} outputs to ${need};`;
}
