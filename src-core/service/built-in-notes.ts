/** How each function and built-in type is written, and what it means. */
export const BUILT_IN_NOTES: ReadonlyMap<string, readonly [code: string, note: string]> = new Map([
  ['sum', ['sum(a, xs[...].b)', 'Adds its arguments. An absent one counts as 0.']],
  ['min', ['min(a, xs[...].b)', 'The least of the arguments that are present.']],
  ['max', ['max(a, xs[...].b)', 'The greatest of the arguments that are present.']],
  ['abs', ['abs(a)', 'The absolute value.']],
  ['used', ['used(port.field)', 'What the linked consumers draw from an additive field.']],
  ['linked', ['linked(consumer, provider)', 'Whether that link is made. It makes none.']],
  ['integer', ['integer', 'A whole number of any size.']],
  ['real', ['real', 'An exact rational number.']],
  ['boolean', ['boolean', 'false or true, in that order.']],
  ['string', ['string', "Any text. It has only '=', '!=' and 'in'."]],
]);
