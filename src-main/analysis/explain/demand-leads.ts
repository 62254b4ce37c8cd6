import { type Comparison, conjunctsOf, type Expression, pathOf } from '@core/model/expression';
import { roundedText } from '@core/model/value';
import { isNumeric } from '@core/model/value-type';
import type { Comparator } from '@core/syntax/ast';
import { listed } from '@core/text/listed';
import type { Solutions } from '../explore/solutions';
import { boundText, clashOf, fewValuesOf, valueTexts } from './clash';
import { hasStatement, isPin, type StatementClause } from './clauses';
import { type Evidence, LAST_RESORT, type Lead, premiseOf } from './lead';
import { fromRoot } from './map-expression';
import { pathAlong, type Way } from './whereabouts';
import type { WideBound } from './wide-bounds';
import { COMPARISON_WORDS } from './wording';
import { quote } from './written';

interface Side {
  readonly expression: Expression;
  readonly text: string;
}

const MOST_CLAUSES = 200;
const MOST_ATOMS = 8;
const MIRRORED = { '=': '=', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** Leads that set what one statement demands of a value against what the others allow. */
export function demandLeads(evidence: Evidence): Lead[] {
  const clauses = evidence.clauses.filter(hasStatement).slice(0, MOST_CLAUSES);
  return clauses.flatMap((clause) => {
    const isOfComponent = evidence.model.components.has(clause.owner);
    const [way] = isOfComponent ? evidence.whereabouts.involved(clause.owner) : [];
    if (!way) return [];
    const atoms = conjunctsOf(clause.statement.predicate).slice(0, MOST_ATOMS);
    return atoms.flatMap((atom, at): Lead[] => {
      const follow = followerOf(evidence, clause, way, atom);
      if (!follow) return [];
      const premise = premiseOf(evidence, clause, way);
      const topic = `${clause.id} ${at}`;
      const subjects = [fromRoot(way, atom)];
      return [
        { topic, aside: [clause], subjects, premise, rank: rankOf(clause, way, atom), follow },
      ];
    });
  });
}

export function wideFinding({ writings }: Evidence, bound: WideBound): string {
  const { clause, side, goal, isStrict, limit, best } = bound;
  const written = writings.of(clause.statement)!;
  const { syntax } = written;
  const total = syntax.kind === 'comparison' ? quote(written, syntax[side]) : 'the total';
  const reach = boundText({ value: best, goal, isOpen: false, isFixed: false });
  const comparator = `${goal === 'minimize' ? '<' : '>'}${isStrict ? '' : '='}` as const;
  const demand = COMPARISON_WORDS[comparator] + roundedText(limit);
  return `${total} would be ${reach}, but ${mustOf(clause)} ${demand}.`;
}

function mustOf(clause: StatementClause): string {
  const { name } = clause.statement;
  if (isPin(clause)) return 'the pin wants it to be';
  return name ? `${name} needs it to be` : 'it must be';
}

/** What was asked for reads better than what merely defines a value. */
function rankOf(clause: StatementClause, way: Way, atom: Expression): number {
  const isBound = atom.kind === 'compare' && atom.comparator !== '=';
  if (clause.configuration !== undefined) return LAST_RESORT + (isBound ? 1 : 3);
  if (isPin(clause) || clause.statement.name) return 2;
  if (way.length === 0) return isBound ? 3 : LAST_RESORT;
  return LAST_RESORT + (isBound ? 1 : 2);
}

function followerOf(
  { writings }: Evidence,
  clause: StatementClause,
  way: Way,
  atom: Expression,
): Lead['follow'] | undefined {
  const { statement } = clause;
  const written = writings.of(statement);
  const whole = atom === statement.predicate && written?.syntax;
  const sideOf = (local: Expression, which: 'left' | 'right'): Side | undefined => {
    const expression = fromRoot(way, local);
    if (expression.kind === 'value') return { expression, text: pathOf(expression) };
    if (expression.kind === 'constant') return { expression, text: roundedText(expression.value) };
    if (!whole || whole.kind !== 'comparison') return undefined;
    const where = way.length > 0 ? ` of ${pathAlong(way)}` : '';
    return { expression, text: quote(written, whole[which]) + where };
  };
  const must = mustOf(clause);

  if (atom.kind === 'among') {
    const subject = sideOf(atom.subject, 'left');
    const options = atom.operands.map((operand) => sideOf(operand, 'right')?.text);
    if (!subject || options.includes(undefined)) return undefined;
    const demand = `${must} ${listed(options as string[], 'or')}`;
    return async (rest) =>
      (await isRuledOut(rest, way, atom)) ? byValues(rest, subject, demand) : undefined;
  }
  if (atom.kind !== 'compare') return undefined;
  const [left, right] = [sideOf(atom.left, 'left'), sideOf(atom.right, 'right')];
  if (!left || !right) return undefined;
  const [subject, comparator, limit]: [Side, Comparator, Side] =
    atom.left.kind === 'constant'
      ? [right, MIRRORED[atom.comparator], left]
      : [left, atom.comparator, right];
  const demand = `${must} ${COMPARISON_WORDS[comparator]}${limit.text}`;

  return async (rest) => {
    if (!(await isRuledOut(rest, way, atom))) return undefined;
    const isConstant = limit.expression.kind === 'constant';
    return (
      (await byBounds(rest, subject, comparator, limit, demand)) ??
      (isConstant ? byValues(rest, subject, demand) : undefined)
    );
  };
}

async function isRuledOut(rest: Solutions, way: Way, atom: Expression): Promise<boolean> {
  return (await rest.find(fromRoot(way, atom))).kind === 'inconsistent';
}

async function byBounds(
  rest: Solutions,
  subject: Side,
  comparator: Comparison['comparator'],
  limit: Side,
  demand: string,
): Promise<string | undefined> {
  if (!isNumeric(subject.expression.sort) || comparator === '!=') return undefined;
  for (const isTooHigh of comparator === '=' ? [true, false] : [comparator.startsWith('<')]) {
    const [low, high] = isTooHigh ? [subject, limit] : [limit, subject];
    const strictness = comparator.endsWith('=') ? '<=' : '<';
    const clash = await clashOf(rest, low.expression, strictness, high.expression);
    if (!clash) continue;
    if (clash.kind === 'gap')
      return `${subject.text} would be ${boundText(clash.gap)} too ${isTooHigh ? 'high' : 'low'}: ${demand}`;
    const [own, other] = isTooHigh ? [clash.floor, clash.ceiling] : [clash.ceiling, clash.floor];
    const which =
      limit.expression.kind === 'constant' ? '' : `, which would be ${boundText(other)}`;
    return `${subject.text} would be ${boundText(own)}, but ${demand}${which}`;
  }
  return undefined;
}

async function byValues(
  rest: Solutions,
  { expression, text }: Side,
  demand: string,
): Promise<string | undefined> {
  const values = await fewValuesOf(rest, expression);
  if (!values) return undefined;
  if (values.length > 0)
    return `${text} could only be ${listed(valueTexts(values), 'or')}, but ${demand}`;
  return (await rest.find()).kind === 'consistent'
    ? `${text} has no value in any design that is left, but ${demand}`
    : undefined;
}
