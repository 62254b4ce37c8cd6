import { type Block, blockAt, blocksOf, insertAt, replace, textOf } from '../edits/block';
import { eraseMembers } from '../edits/erase';
import { binderName } from '../edits/names';
import { expressionOf, mentionsIn } from '../edits/paths';
import { eraseInitialiser } from '../edits/set-part';
import { writeMembers } from '../edits/write-members';
import type { Compilation } from '../model/compile';
import type { Diagnostic, TextEdit } from '../model/diagnostic';
import { type Component, isPresentIn, locate } from '../model/model';
import { lookUp, meaningsOf, slotAt } from '../model/scope';
import { isNumeric } from '../model/value-type';
import type { MemberSyntax, PathSyntax } from '../syntax/ast';
import { applyEdits } from '../text/apply-edits';
import { listed } from '../text/listed';
import { type Demand, demandsOf, type OptionalStep } from './demanded-paths';
import { perComponent, type PlannedFix, warning } from './warning';

const knownDemandsOf = perComponent(demandsOf);

export function* forcedConfigurations(
  compilation: Compilation,
  components: readonly Component[],
): Generator<Diagnostic> {
  for (const component of components) {
    const demands = knownDemandsOf(compilation, component);
    const blocks = demands.length > 0 ? blocksOf(compilation, component.name) : [];
    for (const demand of demands) {
      const block = blocks[demand.block]!;
      const step = demand.optional[0]!;
      const holder = step.at === 0 ? component.name : holderText(block, step);
      const lacking = listed(configurationsOf(step, false), 'or');
      const message = `This names '${step.member.name}', which ${holder} does not have as ${lacking}, so ${lacking} can never be elected.`;
      const fix =
        countAsZero(block, demand) ?? move(compilation, block, demand) ?? guard(block, demand);
      const place = locate(compilation.model, component.name, step.path);
      yield warning(
        'forces-configuration',
        message,
        place,
        fix ?? admit(compilation, block, demand),
      );
    }
  }
}

/** For a term of a total. A bound on the member itself is better guarded. */
function countAsZero(block: Block, { member, atom, optional }: Demand): PlannedFix | undefined {
  const { definitions } = block.scope;
  const isTerm = ({ path, parent }: OptionalStep): boolean => {
    const slot = slotAt(definitions, meaningsOf(block.scope, path.segments).at(-1)!);
    if (!slot || !isNumeric(definitions.typeOf(slot).sort) || isSpread(path)) return false;
    if (parent?.kind === 'arithmetic') return !parent.operators.some((one) => !'+-*'.includes(one));
    const isDefinition =
      atom.kind === 'comparison' && atom.comparator === '=' && atom.right === path;
    return parent?.kind !== 'call' && (isDefinition || member.kind === 'property' || !!block.port);
  };
  if (!optional.every(isTerm)) return undefined;
  const plan = (): TextEdit[] =>
    [...new Set(optional.map(({ path }) => path))].map((path) =>
      replace(block, path, `sum(${textOf(block, path)})`),
    );
  return { title: 'Count it as 0 where it is absent', plan };
}

/** For a statement about the component's own member, for which there is no guard. */
function move(
  compilation: Compilation,
  block: Block,
  { member, optional }: Demand,
): PlannedFix | undefined {
  if (optional.every(({ at }) => at > 0)) return undefined;
  const mentions = mentionsIn(block.scope, expressionOf(member));
  const hasAll = (at: number): boolean =>
    mentions.every(
      ({ meanings: [first] }) => first?.kind !== 'member' || isPresentIn(first.member.presence, at),
    );
  const { configurations, members } = block.scope.component!;
  const names = configurations.filter((_, at) => hasAll(at)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  const plan = (): TextEdit[] => {
    // Outside its port's block, a field needs the port's name.
    const port = block.port + (members.get(block.port ?? '')?.size === undefined ? '.' : '[...].');
    const prefixes = mentions
      .filter(({ meanings }) => meanings[0]?.kind === 'field')
      .map(({ path: { from } }) => ({
        from: from - member.from,
        to: from - member.from,
        insert: port,
      }));
    const text =
      member.kind === 'property'
        ? `${member.name.text} = ${textOf(block, member.initialiser!)}`
        : applyEdits(textOf(block, member), prefixes);
    return [
      ...erasure(block, member),
      ...names.flatMap((configuration) =>
        writeMembers(compilation, blockAt(compilation, { ...block, configuration }), text),
      ),
    ];
  };
  return { title: `Move it into ${listed(names)}`, plan };
}

function guard(block: Block, { member, atom, optional }: Demand): PlannedFix | undefined {
  if (member.kind === 'property' || optional.some(({ at }) => at === 0)) return undefined;
  // Each element needs a guard of its own, so `[...]` becomes a `forall`.
  const spread = mentionsIn(block.scope, atom)
    .filter(({ path, parent }) => isSpread(path) && parent?.kind !== 'call')
    .map(({ path }) => path);
  const inArray = optional.find((step) => holderText(block, step).includes('...'));
  const needsBinder = inArray !== undefined;
  const spreadsOf = (path: PathSyntax): number => textOf(block, path).split('...').length - 1;
  if (needsBinder && (spread.length === 0 || spread.some((path) => spreadsOf(path) > 1)))
    return undefined;

  const plan = (): TextEdit[] => {
    const words = textOf(block, member).split(/[^\p{L}\p{N}_]+/u);
    const binder = binderName((name) => words.includes(name) || !!lookUp(block.scope, name));
    const bound = (text: string): string => (needsBinder ? text.replace('...', binder) : text);
    const options = optional.map((step) =>
      configurationsOf(step, true)
        .map((name) => `${bound(holderText(block, step))} configured as ${name}`)
        .join(' || '),
    );
    const tests = [...new Set(options)].map((test, _, all) =>
      all.length > 1 && test.includes('||') ? `any [${test}]` : test,
    );
    const array = inArray && textOf(block, inArray.path).replace(/\s*\[\s*\.\.\.[^]*/, '');
    const condition = `${array ? `forall ${binder} in ${array}: ` : ''}${tests.join(' && ')} => `;
    let whole = expressionOf(member)!;
    while (whole.kind === 'forall') whole = whole.body;
    const [open, close] = whole === atom ? ['', ''] : ['all [', ']'];
    const opening = insertAt(block, atom.from, open + condition);
    const paths = needsBinder ? spread : [];
    const binding = paths.map((path) => replace(block, path, bound(textOf(block, path))));
    return [opening, ...binding, ...(close ? [insertAt(block, atom.to, close)] : [])];
  };
  return { title: 'Guard it, to hold only where that is there', plan };
}

/** Where nothing else can be written, the election is at least made plain. */
function admit(compilation: Compilation, block: Block, { member, optional }: Demand): PlannedFix {
  const step = optional[0]!;
  if (step.at === 0) return { title: 'Delete the statement', plan: () => erasure(block, member) };
  const text = `${holderText(block, step)} configured as ${configurationsOf(step, true)[0]}`;
  const shared = { component: block.component };
  const plan = (): TextEdit[] => writeMembers(compilation, blockAt(compilation, shared), text);
  return { title: `Add '${text}'`, plan };
}

function erasure(block: Block, member: MemberSyntax): TextEdit[] {
  return member.kind === 'property'
    ? eraseInitialiser(block, member)
    : eraseMembers(block, [member]);
}

function configurationsOf({ owner, member }: OptionalStep, hasIt: boolean): string[] {
  return owner.configurations
    .filter((_, at) => isPresentIn(member.presence, at) === hasIt)
    .map(({ name }) => name);
}

function holderText(block: Block, { path, at }: OptionalStep): string {
  const upToDot = textOf(block, { from: path.from, to: path.segments[at]!.from });
  return upToDot.replace(/\s*\.\s*$/, '');
}

function isSpread({ segments }: PathSyntax): boolean {
  return segments.some(({ index }) => index === '...');
}
