export const RESERVED_WORDS: readonly string[] =
  'any forall exists not and or div minimize maximize true false'.split(' ');

export const DECLARATION_KEYWORDS: readonly string[] =
  'import const typedef channel budget component system closed'.split(' ');

export const MEMBER_KEYWORDS: readonly string[] =
  'configuration component inputs outputs requires supports provides property quality parameter constraint minimize maximize signal tick requirement assume behavior interaction never'.split(
    ' ',
  );

export const BEHAVIOR_KEYWORDS: readonly string[] = 'location final var on step'.split(' ');

/** The keywords that stand inside a predicate or a type and are legal names elsewhere. */
export const INNER_KEYWORDS: readonly string[] =
  'all in runs on outputs to configured as enumeration ordered by additive always when for then within until at broadcast do'.split(
    ' ',
  );
