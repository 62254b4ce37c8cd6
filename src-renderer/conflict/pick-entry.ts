import type { ConflictEntry, ConflictGroup } from '@core/contract/conflict';
import { partsOf } from '@core/model/containment';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useConflict } from './conflict-store';

/** Shows a conflict's statement in the text, in the inspector and on the diagram. */
export function pickEntry(group: ConflictGroup, entry: ConflictEntry): void {
  const level = useLevel();
  const component = useModel().model!.components.get(group.component);
  useConflict().picked = entry;
  // A part with nothing inside it is best seen as a block among its neighbours.
  const isLevel = group.way.length === 0 || (component && partsOf(component).size > 0);
  level.go(group.way, group.configuration);
  if (!isLevel) level.leave();
  const item = entry.item ?? { kind: 'declaration', name: group.component };
  useSelection().select(entry.location ? [item] : [], 'panel');
}
