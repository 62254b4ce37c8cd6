const MOST_LISTED = 4;

/** `a, b and c`, or `a, b, c and 12 more`. */
export function listed(names: readonly string[], conjunction = 'and'): string {
  const shown =
    names.length > MOST_LISTED
      ? [...names.slice(0, MOST_LISTED - 1), `${names.length - MOST_LISTED + 1} more`]
      : names;
  if (shown.length <= 1) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}
