import type { Name } from '../syntax/ast';
import { parseExpression } from '../syntax/parse';
import { checkConstant } from './check-expression';
import type { Definitions } from './definitions';
import { type Constant, constant } from './expression';
import { type Report, SILENT } from './report';
import { isNumeric } from './value-type';

/** The value typed after `--set`, which must be of the same sort as the declared one. */
export function overrideConstant(
  name: Name,
  declared: Constant,
  typed: string,
  definitions: Definitions,
  report: Report,
): Constant | undefined {
  const syntax = parseExpression(typed);
  // A shell takes the quotes off a string.
  if (declared.sort === 'string' && syntax?.kind !== 'string') return constant(typed.normalize());
  const value = syntax && checkConstant(syntax, definitions, SILENT);
  const wantsNumber = isNumeric(declared.sort);
  if (value && (wantsNumber ? isNumeric(value.sort) : value.sort === declared.sort)) return value;
  const others = declared.sort === 'boolean' ? 'true or false' : 'a literal of an enumeration';
  const wanted = wantsNumber ? 'a number, such as 4 or 0.5' : others;
  return report('usage', `'${name.text}' cannot be set to '${typed}': it takes ${wanted}.`, name);
}
