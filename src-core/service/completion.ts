import { BUILT_IN_TYPES } from '../model/check-type';
import type { Definitions } from '../model/definitions';
import type { Scope } from '../model/scope';
import { BEHAVIOR_KEYWORDS, MEMBER_KEYWORDS } from '../syntax/keywords';
import { completeDynamics, DYNAMICS_KEYWORDS } from './complete-dynamics';
import { completeExpression } from './complete-expression';
import { keywords, type Proposal, readableIn } from './proposal';
import { isName, PORT_KEYWORDS, type Site, type TypingContext } from './typing-context';

const TOP_KEYWORDS = 'component,system,closed system,channel,budget,typedef,const,import'.split(
  ',',
);
const ROLES = ['property', 'quality', 'parameter', 'signal', 'var'];

/** What can stand at the cursor, the likeliest first. The caller filters by the typed word. */
export function complete(definitions: Definitions, { site, tokens }: TypingContext): Proposal[] {
  const scope = scopeAt(definitions, site);
  const [first = '', second] = tokens;
  if (site.isBehavior && tokens.length === 0) return keywords(...BEHAVIOR_KEYWORDS);
  const isKeyword = second === undefined || /^[\p{L}_\d]/u.test(second);
  if (scope.component && isKeyword && DYNAMICS_KEYWORDS.includes(first))
    return completeDynamics(scope, tokens);
  return readableIn('design', completeDesign(scope, site, tokens));
}

function completeDesign(scope: Scope, site: Site, tokens: readonly string[]): Proposal[] {
  const { definitions } = scope;
  const [first = ''] = tokens;
  if (site.component === undefined && site.portType === undefined) {
    if (tokens.length === 0) return keywords(...TOP_KEYWORDS);
    if (tokens.length === 1) return first === 'closed' ? keywords('system') : [];
    if (first === 'const') return completeValue(scope, tokens);
    const isType = ['typedef', 'channel', 'budget'].includes(first);
    return isType ? completeType(definitions, tokens.slice(2), first !== 'channel') : [];
  }
  if (tokens.length === 0) {
    const terms = completeExpression(scope, []);
    const isBuiltIn = ({ kind }: Proposal): boolean => kind === 'function' || kind === 'keyword';
    const names = terms.filter((term) => !isBuiltIn(term));
    return [...names, ...memberKeywords(site), ...terms.filter(isBuiltIn)];
  }

  // A keyword is a legal name too, and it is one unless a name follows it.
  const keyword = tokens.length === 1 || isName(tokens[1]) ? first : '';
  if (keyword === 'configuration') return [];
  if (keyword === 'component' || PORT_KEYWORDS.includes(keyword)) {
    if (tokens.length === 1) return typesFor(definitions, keyword, site);
    const size = tokens.indexOf('[');
    return size < 0 ? [] : completeExpression({ definitions }, tokens.slice(size));
  }
  if (keyword === 'constraint') {
    return tokens.includes(':') ? completeExpression(scope, tokens.slice(3)) : [];
  }
  const declared = ROLES.includes(keyword) ? tokens.slice(1) : tokens;
  if (declared === tokens && tokens[1] !== ':') return completeExpression(scope, tokens);
  if (valueStart(declared) >= 0) return completeValue(scope, declared, declared[0]);
  const mayBeAdditive = definitions.kindOf(site.portType ?? '') === 'budget';
  return declared[1] === ':' ? completeType(definitions, declared.slice(2), mayBeAdditive) : [];
}

export function scopeAt(definitions: Definitions, site: Site): Scope {
  const component = definitions.component(site.component ?? '');
  const index = component?.configurations.findIndex(({ name }) => name === site.configuration);
  const configuration = index === -1 ? undefined : index;
  const portType = definitions.portType(site.portType ?? '');
  return { definitions, component, configuration, portType };
}

function memberKeywords({ component, configuration, portType }: Site): Proposal[] {
  if (portType !== undefined)
    return component ? keywords('constraint') : keywords('property', 'signal');
  const unfit = ['provides', configuration === undefined ? '' : 'configuration'];
  return keywords(...MEMBER_KEYWORDS.filter((keyword) => !unfit.includes(keyword)));
}

function valueStart(tokens: readonly string[]): number {
  return tokens.findIndex((token, at) => /^==?$/.test(token) && tokens[at - 1] !== 'by');
}

/** An initialiser reads like the equation that it is. */
function completeValue(scope: Scope, tokens: readonly string[], name = ''): Proposal[] {
  const start = valueStart(tokens);
  return start < 0 ? [] : completeExpression(scope, [name, ...tokens.slice(start)]);
}

function completeType(
  definitions: Definitions,
  tokens: readonly string[],
  mayBeAdditive: boolean,
): Proposal[] {
  const last = tokens.at(-1);
  if (last === undefined) {
    const names = [...BUILT_IN_TYPES, ...definitions.namesOf('typedef')];
    const types = names.map((label): Proposal => ({ label, kind: 'type' }));
    return [...types, ...keywords('enumeration')];
  }
  if (last === 'ordered') return keywords('by');
  if (last === '..') return completeExpression({ definitions }, [last]);
  if (tokens.includes('ordered') || last === 'additive' || last === 'enumeration') return [];
  const additive = mayBeAdditive && last !== '}' ? ['additive'] : [];
  return keywords(...additive, 'ordered by');
}

function typesFor(definitions: Definitions, keyword: string, site: Site): Proposal[] {
  const isChannel = keyword === 'inputs' || keyword === 'outputs';
  const kinds =
    keyword === 'component'
      ? (['component'] as const)
      : ([isChannel ? 'channel' : 'budget', 'typedef'] as const);
  return kinds.flatMap((kind) =>
    definitions
      .namesOf(kind)
      .filter((name) => name !== site.component)
      .map((label): Proposal => ({
        label,
        kind: kind === 'typedef' ? 'type' : kind,
        detail: kind,
      })),
  );
}
