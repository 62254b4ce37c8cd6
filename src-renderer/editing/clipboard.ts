import { shallowRef } from 'vue';
import { boundsOf, centreOf, overlaps, shift, type Rect } from '@core/diagram/geometry';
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
}

/** It outlives the open model, so that parts can be carried to another. */
export const clipboard = shallowRef<Copy>();

export function copyOf(members: readonly MemberItem[]): Copy {
  const rects = useDrawing().scene?.blocks;
  const blocks = members.flatMap(({ name }) => {
    const rect = rects?.get(name) ?? rects?.get(`${name}[0]`);
    return rect ? [[name, rect] as const] : [];
  });
  return { text: copyText(currentCompilation(), members), blocks: new Map(blocks) };
}

/** Into the open diagram, keeping the copied arrangement but clear of the blocks that are there. */
export function paste({ text, blocks }: Copy): void {
  const site = openSite()!;
  const { scene, view } = useDrawing();
  const bounds = boundsOf(blocks.values());
  const wanted = view && !overlaps(view, bounds) ? centreOf(view) : bounds;
  const spot = freeSpot(bounds, wanted, [...(scene?.blocks.values() ?? [])], view);
  const by = { x: spot.x - bounds.x, y: spot.y - bounds.y };
  const placements = [...blocks].map(([member, rect]) => {
    return { component: site.component, member, position: shift(rect, by) };
  });
  applyGesture({ kind: 'paste', ...site, text }, { copied: Layout.empty.apply(placements) });
}
