import type { CallSyntax, ExpressionSyntax, LinkSyntax } from '../syntax/ast';
import type { Fix } from '../syntax/problem';
import type { Span } from '../syntax/span';
import type { CheckContext } from './check-context';
import { checkPath } from './check-path';
import { type Expression, type LinkExpression, pathOf, type Place } from './expression';
import { type LinkEnd, linkFault } from './link-rules';
import { isBudgetDirection, isNeed } from './model';
import { slotAt } from './scope';

type End = LinkEnd & { readonly place: Place };

export function checkLink(context: CheckContext, syntax: LinkSyntax): Expression | undefined {
  const [consumer, provider] = [syntax.consumer, syntax.provider].map((end) =>
    checkEnd(context, end),
  );
  if (!consumer || !provider) return undefined;
  const span = { from: syntax.from, to: syntax.to };
  const wantsBudgets = syntax.verb === 'runs on';
  const stranger = [consumer, provider].find(
    ({ port }) => isBudgetDirection(port.direction) !== wantsBudgets,
  );
  if (stranger) {
    const [kind, verb] = wantsBudgets ? ['channel', 'outputs to'] : ['budget', 'runs on'];
    const message = `'${stranger.path}' is a ${kind} port, which is linked with '${verb}'.`;
    return context.report('port-kind', message, span);
  }
  const fault = linkFault(consumer, provider);
  if (fault) {
    const fix = linkFault(provider, consumer) ? undefined : swap(syntax, consumer, provider);
    return context.report(fault.code, fault.message, span, fix);
  }
  if (context.linkPosition === 'forbidden') {
    const message =
      "A link cannot stand under '!', '=' or '!=', or before '=>'. To ask whether it is made, use 'linked(consumer, provider)'.";
    return context.report('link-position', message, span);
  }
  const link: LinkExpression = {
    kind: 'link',
    sort: 'boolean',
    consumer: consumer.place,
    provider: provider.place,
    portType: consumer.port.portType,
    isChoice: context.linkPosition === 'choice',
    span,
  };
  if (!context.isSkipped) context.links.push(link);
  return link;
}

export function checkLinked(context: CheckContext, syntax: CallSyntax): Expression | undefined {
  if (syntax.operands.length !== 2) {
    return context.report('type-mismatch', "'linked' takes a consumer and a provider.", syntax);
  }
  const [consumer, provider] = syntax.operands.map((end) => checkEnd(context, end));
  if (!consumer || !provider) return undefined;
  // Any level may make the link: one above both ends, or the instance that owns one of them.
  const [left, right] = [consumer.place.steps, provider.place.steps];
  const shared = left.findIndex((step, depth) => step.key !== right[depth]?.key);
  const isFromAbove = isNeed(consumer.port.direction) && !isNeed(provider.port.direction);
  const level = isFromAbove ? -1 : shared < 0 ? left.length : shared;
  const seenFromLevel = (end: End): LinkEnd => ({
    ...end,
    isOwn: end.place.steps.length === level,
  });
  const fault = linkFault(seenFromLevel(consumer), seenFromLevel(provider));
  if (fault) return context.report(fault.code, fault.message, syntax);
  const { portType } = consumer.port;
  return {
    kind: 'linked',
    sort: 'boolean',
    consumer: consumer.place,
    provider: provider.place,
    portType,
  };
}

export function checkUsed(context: CheckContext, syntax: ExpressionSyntax): Expression | undefined {
  const refuse = (): undefined =>
    context.report('type-mismatch', "'used' takes an additive field of a port.", syntax);
  if (syntax.kind !== 'path') return refuse();
  const path = checkPath(context, syntax);
  if (!path) return undefined;
  const { last, place } = path;
  const slot = slotAt(context.scope.definitions, last);
  const isProperty = last.kind === 'member' && last.member.kind === 'value';
  if (isProperty || slot?.declared?.ordering !== 'additive') return refuse();
  if (!place) {
    return context.report(
      'unsupported',
      "'used' belongs in a component, not in a port type.",
      syntax,
    );
  }
  return { kind: 'used', sort: slot.declared.sort, port: place, field: slot.name };
}

function checkEnd(context: CheckContext, syntax: ExpressionSyntax): End | undefined {
  const path = syntax.kind === 'path' ? checkPath(context, syntax) : undefined;
  if (syntax.kind === 'path' && !path) return undefined;
  if (!path?.place || path.last.kind !== 'member' || path.last.member.kind !== 'port') {
    return context.report(
      'type-mismatch',
      'A link joins two ports, and this is not a port.',
      syntax,
    );
  }
  const { place } = path;
  return { place, port: path.last.member, isOwn: place.steps.length === 0, path: pathOf(place) };
}

function swap(syntax: LinkSyntax, consumer: End, provider: End): Fix | undefined {
  const hasIndex = [syntax.consumer, syntax.provider].some(({ segments }) =>
    segments.some(({ index }) => index),
  );
  const write = ({ from, to }: Span, { path }: End): Fix['changes'][number] => ({
    from,
    to,
    insert: path,
  });
  const changes = [write(syntax.consumer, provider), write(syntax.provider, consumer)];
  return hasIndex
    ? undefined
    : { title: 'Swap the two ends', changes: changes.sort((a, b) => a.from - b.from) };
}
