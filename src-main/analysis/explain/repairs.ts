import type { Repair, Repairs, Suspects } from '@core/contract/conflict';
import type { Gesture } from '@core/edits/gesture';
import { planEdit } from '@core/edits/plan-edit';
import { withPins } from '@core/model/pins';
import { unservedText } from '@core/solution/listing';
import { type Clause, clausesOf, hasStatement, isPin } from './clauses';
import type { Question } from './explain';
import { entryOf, titleOf } from './groups';
import { Inquiry, type InquiryOptions } from './inquiry';
import { type Evidence, evidenceOf } from './lead';
import { linkRepairs } from './link-repairs';
import { type Change, nearestChange } from './nearest-change';
import { numeralsIn, sizesIn } from './numerals';
import { Sieve } from './sieve';
import { Trial } from './trial';
import { totalsOf } from './totals';
import { overdraftRepairs, wideRepairs } from './wide-repairs';

const MOST = { links: 3, changes: 6, drops: 3, clauses: 40 };
const VERDICTS_FOR_REPAIRS = 8;
/** If so many cannot be changed for the better, the others are unlikely to be. */
const BEST_NUMERALS = 3;

/** Changes to the conflict's statements, each of which alone makes the whole model consistent. */
export async function findRepairs(
  question: Question,
  { ids }: Suspects,
  options: InquiryOptions,
): Promise<Repairs> {
  const { compilation, root, pins } = question;
  const model = withPins(compilation.model, root, pins);
  const trial = new Trial(question, new Inquiry(model, root, options));
  const all = clausesOf(model, root);
  const clauses = ids.flatMap((id) => all[id] ?? []);
  const evidence = evidenceOf(question, model, clauses);
  const { overdraft, bounds } = await totalsOf(question, model, trial.inquiry);
  const repairs = overdraft
    ? await overdraftRepairs(trial, evidence, overdraft)
    : bounds.flatMap((bound) => wideRepairs(trial, evidence, bound));
  // Any other change to a large budget or to a mapping is as hard to find as the best packing.
  const isPacking = !!overdraft && (trial.inquiry.isLarge || overdraft.providers.length > 1);
  if (repairs.length > 0 && (isPacking || clauses.length > MOST.clauses) && !options.isThorough)
    return { repairs, isComplete: false };
  if (repairs.length > 0) trial.inquiry.hurry();
  trial.inquiry.limitTo(VERDICTS_FOR_REPAIRS);

  const likeliest = clauses
    .toSorted((a, b) => roleOf(evidence, a) - roleOf(evidence, b))
    .slice(0, MOST.clauses);
  const sieve = new Sieve(trial.inquiry, model, clauses);

  async function take(most: number, found: AsyncIterable<Repair>): Promise<void> {
    for await (const repair of found) {
      if (!repairs.some(({ title, detail }) => title === repair.title && detail === repair.detail))
        repairs.push(repair);
      trial.inquiry.hurry();
      if (--most === 0) return;
    }
  }
  const isDemand = (clause: Clause): boolean => [DEMAND, LINK].includes(roleOf(evidence, clause));
  await take(Infinity, unpinnings(trial, likeliest));
  await take(MOST.links, linkRepairs(trial, evidence));
  // One drop comes early: it takes one question, and a change may take all the time that is left.
  const dropping = drops(trial, evidence, sieve, likeliest.filter(isDemand));
  const { value: firstDrop } = await dropping.next();
  await take(MOST.changes, changes(trial, evidence, sieve, likeliest));
  if (firstDrop) repairs.push(firstDrop);
  await take(MOST.drops - 1, dropping);
  // Without what defines it, a value is whatever the solver likes: seldom a real repair.
  const others = repairs.length === 0 ? likeliest.filter((clause) => !isDemand(clause)) : [];
  await take(MOST.drops, drops(trial, evidence, sieve, others));

  const isComplete = !trial.inquiry.isOver && !trial.hasDoubts && clauses.length <= MOST.clauses;
  return { repairs, isComplete };
}

const [DEMAND, OFFER, LINK, OTHER] = [0, 1, 2, 3];

/** An architect would sooner ask less, or buy more, than restate what a part is. */
function roleOf({ model, root }: Evidence, { owner, statement }: Clause): number {
  if (!statement || statement.name) return DEMAND;
  const { predicate, links } = statement;
  const subject = predicate.kind === 'compare' && predicate.left;
  const own = subject && subject.kind === 'value' && subject.steps.length === 0 && subject;
  const member = own && model.components.get(owner)?.members.get(own.member);
  if (member && member.kind === 'port' && member.direction === 'supports') return OFFER;
  const isDefinition = !!own && predicate.comparator === '=';
  if (links.length > 0) return owner === root ? LINK : OTHER;
  return isDefinition ? OTHER : DEMAND;
}

async function* unpinnings(trial: Trial, clauses: readonly Clause[]): AsyncGenerator<Repair> {
  const { pins } = trial.question;
  for (const { statement } of clauses.filter(isPin)) {
    const pin = pins.find(({ path, value }) => `${path}=${value}` === statement!.name)!;
    const others = pins.filter((other) => other !== pin);
    if (!(await trial.solve([], others))) continue;
    const title = `Unpin ${pin.path || trial.question.root}`;
    yield { kind: 'unpin', title, detail: `which is pinned to ${pin.value}`, edits: [], pin };
  }
}

async function* changes(
  trial: Trial,
  evidence: Evidence,
  sieve: Sieve,
  clauses: readonly Clause[],
): AsyncGenerator<Repair> {
  const owners = [...new Set(clauses.map(({ owner }) => owner))];
  const numerals = [
    ...owners.flatMap((owner) => sizesIn(evidence, owner)),
    ...clauses.filter(hasStatement).flatMap((clause) => numeralsIn(evidence, clause)),
  ];
  const seen = new Set<string>();
  const hard: Change[] = [];
  let [count, misses] = [0, 0];
  for (const numeral of numerals) {
    const place = `${numeral.location.file} ${numeral.location.from}`;
    if (trial.inquiry.isOver || seen.has(place)) continue;
    seen.add(place);
    if (numeral.confinedTo && !(await sieve.mayHelp(numeral.confinedTo))) continue;
    const change = nearestChange(trial, evidence, numeral);
    if (change.isHard) hard.push(change);
    const repair = !change.isHard && (await change.find());
    if (!repair && !change.isHard && ++misses === BEST_NUMERALS) trial.inquiry.hurry();
    if (!repair) continue;
    count++;
    yield repair;
  }
  if (hard.length > 0) trial.inquiry.hurry();
  for (const change of count < MOST.changes / 2 ? hard : []) {
    const repair = !trial.inquiry.isOver && (await change.find());
    if (repair) yield repair;
  }
}

async function* drops(
  trial: Trial,
  evidence: Evidence,
  sieve: Sieve,
  clauses: readonly Clause[],
): AsyncGenerator<Repair> {
  for (const clause of clauses.filter((one) => !isPin(one))) {
    if (trial.inquiry.isOver) return;
    if (!(await sieve.mayHelp(clause))) continue;
    const { item, text, name, location } = entryOf(evidence, clause);
    const gesture: Gesture = item
      ? { kind: 'delete', items: [item] }
      : { kind: 'set-closed', component: clause.owner, isClosed: false };
    const plan = planEdit(trial.question.compilation, gesture);
    if ('refusal' in plan) continue;
    const verdict = await trial.solve(plan.edits);
    if (!verdict) continue;
    const whose = `${name ? `${text}, ` : ''}of ${titleOf(evidence, clause)}`;
    const cost = verdict.openNeeds > 0n ? `, which leaves ${unservedText(verdict.openNeeds)}` : '';
    const title = `Drop ${name ?? `“${text}”`}`;
    yield { kind: 'drop', title, detail: whose + cost, location, edits: plan.edits };
  }
}
