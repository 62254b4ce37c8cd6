import { shallowRef } from 'vue';
import { copyText } from '@core/edits/copy-paste';
import type { Item } from '@core/edits/item';
import { Layout } from '@core/layout/layout';
import { useWorkspace } from '../stores/workspace';
import { applyGesture, currentCompilation } from './apply-gesture';
import { openSite } from './open-site';

/** Members as text, with where they stood. */
export interface Copy {
  readonly text: string;
  readonly layout: Layout;
}

const PASTE_OFFSET = 40;
/** The room that a usual block takes, with its port labels. */
const BLOCK = { width: 200, height: 160 };

/** It outlives the open model, so that parts can be carried to another. */
export const clipboard = shallowRef<Copy>();

export function copyOf(items: readonly Item[]): Copy {
  const { layout } = useWorkspace();
  const placements = items.flatMap((item) => {
    if (item.kind !== 'member') return [];
    const place = { component: item.component, member: item.name };
    const position = layout.positionOf({ ...place, ...openSite() }) ?? layout.positionOf(place);
    return [{ ...place, position }];
  });
  return { text: copyText(currentCompilation(), items), layout: Layout.empty.apply(placements) };
}

/** Into the open diagram, keeping the copied arrangement but clear of the blocks that are there. */
export function paste({ text, layout }: Copy): void {
  const site = openSite()!;
  const { members } = currentCompilation().model.components.get(site.component)!;
  const taken = useWorkspace()
    .layout.placements.filter(
      ({ component, member }) => component === site.component && members.has(member),
    )
    .map(({ position }) => position!);
  const overlaps = (shift: number): boolean =>
    layout.placements.some(({ position }) =>
      taken.some(
        ({ x, y }) =>
          Math.abs(x - position!.x) < BLOCK.width &&
          Math.abs(y - position!.y - shift) < BLOCK.height,
      ),
    );
  let shift = 0;
  while (overlaps(shift)) shift += PASTE_OFFSET;
  const moved = layout.placements.map(({ position, ...place }) => ({
    ...place,
    position: { x: position!.x, y: position!.y + shift },
  }));
  applyGesture({ kind: 'paste', ...site, text }, { copied: Layout.empty.apply(moved) });
}
