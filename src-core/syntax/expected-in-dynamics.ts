const NAMED = ['requirement', 'assume', 'interaction', 'never', 'on', 'step'];

const EXPECTED_AFTER = new Map(
  Object.entries({
    always: 'a predicate',
    when: 'a predicate',
    then: 'a predicate',
    until: 'a predicate',
    for: 'a duration',
    within: 'a duration',
    '->': 'a location',
    '|': 'a location',
    at: 'a location',
    do: 'a variable',
    ':=': 'a value',
    broadcast: "'array.event'",
  }),
);

/** What must follow the first words of a requirement, an edge, an interaction or a `never`. */
export function expectedInDynamics(words: readonly string[]): string | undefined {
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (!NAMED.includes(first)) return undefined;
  if (words.length === 1) return 'a name';
  const count = (token: string): number => words.filter((word) => word === token).length;
  if (count('(') > count(')') || count('[') > count(']') || last === '.') return undefined;
  if (!words.includes(':')) return "':'";
  if (EXPECTED_AFTER.has(last) && words.at(-2) !== '.') return EXPECTED_AFTER.get(last);
  if (first === 'requirement' || first === 'assume') return expectedInPattern(words.slice(3));
  if (last === ':')
    return first === 'interaction'
      ? "'instance.event'"
      : first === 'never'
        ? 'a predicate'
        : 'a location';
  if ((first === 'on' || first === 'step') && !words.includes('->')) return "'->'";
  const update = words.slice(Math.max(words.lastIndexOf('do'), words.lastIndexOf(',')));
  return words.includes('do') && !update.includes(':=') ? "':='" : undefined;
}

function expectedInPattern(words: readonly string[]): string | undefined {
  if (words[0] === 'always') return undefined;
  if (words[0] !== 'when') return "'always' or 'when'";
  if (!words.includes('then')) return "'then'";
  const isBounded = words.includes('for') || words.includes('within');
  return isBounded ? undefined : "'within' or 'for' with a duration";
}
