import { shallowRef } from 'vue';
import { boundsOf, centreOf, overlaps, shift, type Rect } from '@core/diagram/geometry';
import { toneOf } from '@core/diagram/labels';
import { gapBeside } from '@core/diagram/pipelines';
import { freeSpot } from '@core/diagram/place-blocks';
import { copyText } from '@core/edits/copy-paste';
import type { MemberItem } from '@core/edits/item';
import { Layout } from '@core/layout/layout';
import { useDrawing } from '../canvas/drawing';
import { applyGesture, currentCompilation } from './apply-gesture';
import { openSite } from './open-site';

/** Members as text, with where their blocks stood. */
export interface Copy {
  readonly text: string;
  readonly blocks: ReadonlyMap<string, Rect>;
  /** Between the copy and its original, if they stand side by side, as blocks with budgets do. */
  readonly gap?: number;
}

/** It outlives the open model, so that parts can be carried to another. */
export const clipboard = shallowRef<Copy>();

export function copyOf(members: readonly MemberItem[]): Copy {
  const { scene } = useDrawing();
  const rects = scene?.blocks;
  const blocks = members.flatMap(({ name }) => {
    const rect = rects?.get(name) ?? rects?.get(`${name}[0]`);
    return rect ? [[name, rect] as const] : [];
  });
  const names = new Set(members.map(({ name }) => name));
  const drawn = [...(scene?.diagram.blocks.values() ?? [])].filter(({ item }) =>
    names.has(item.name),
  );
  const hasBudgets = drawn.some(({ ports }) => ports.some((port) => toneOf(port) === 'budget'));
  const gap = hasBudgets ? Math.max(...drawn.map(gapBeside)) : undefined;
  return { text: copyText(currentCompilation(), members), blocks: new Map(blocks), gap };
}

/** Into the open diagram, keeping the copied arrangement but clear of the blocks that are there. */
export function paste({ text, blocks, gap }: Copy): void {
  const site = openSite()!;
  const { scene, view } = useDrawing();
  const bounds = boundsOf(blocks.values());
  const taken = [...(scene?.blocks.values() ?? [])];
  const goesBeside = gap !== undefined && taken.some((rect) => overlaps(rect, bounds));
  const near = goesBeside ? shift(bounds, { x: bounds.width + gap, y: 0 }) : bounds;
  const wanted = view && !overlaps(view, bounds) ? centreOf(view) : near;
  const spot = freeSpot(bounds, wanted, taken, view);
  const by = { x: spot.x - bounds.x, y: spot.y - bounds.y };
  const placements = [...blocks].map(([member, rect]) => {
    return { component: site.component, member, position: shift(rect, by) };
  });
  applyGesture({ kind: 'paste', ...site, text }, { copied: Layout.empty.apply(placements) });
}
