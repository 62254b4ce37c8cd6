import { pathOf } from '../model/expression';
import { isConsumer } from '../model/link-rules';
import { replace, textOf } from './block';
import { pathText } from './connect';
import type { Draft } from './draft';
import type { Reconnect } from './gesture';
import { readEnd, readEnds } from './link-ends';
import type { Outcome } from './outcome';
import { refuse } from './refusal';
import { writtenStatement } from './statement';

export function reconnect(draft: Draft, { link: item, end, to }: Reconnect): Outcome {
  const { compilation } = draft;
  const picked = { ...item, link: item.link ?? 0 };
  const { statement, block, link } = writtenStatement(compilation, picked);
  if (!link) return refuse('That link is no longer in the model.');
  const checked = statement.links[picked.link]!;
  const kept = pathOf(end === 'consumer' ? checked.provider : checked.consumer);
  const target = readEnd(compilation, item, to);
  const label = `Relink ${kept}`;
  if (target.elements.includes(pathOf(checked[end])) && target.elements.length === 1)
    return { label };
  readEnds(compilation, item, kept, to);
  if (isConsumer(target) !== (end === 'consumer')) refuse(`'${to}' cannot take that end's place.`);

  // An array takes over the binder of the one that it replaces.
  const indices = link[end].segments.flatMap(({ index }) =>
    typeof index === 'object' && index.kind !== 'number' ? [textOf(block, index)] : [],
  );
  const text = pathText(target.segments, () => {
    const isOneOfMany = checked.isChoice && end === 'provider';
    return indices.shift() ?? (isOneOfMany ? refuse(`Pick one element of '${to}'.`) : '...');
  });
  draft.apply([replace(block, link[end], text)]);
  return { label };
}
