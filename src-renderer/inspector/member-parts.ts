import { computed, type ComputedRef } from 'vue';
import { declarationsOf } from '@core/edits/block';
import { partsOf } from '@core/edits/form';
import type { Gesture, SetPart } from '@core/edits/gesture';
import type { MemberItem, Site } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import { useLevel } from '../stores/level';

export interface MemberProps {
  compilation: Compilation;
  item: MemberItem;
}

/** What the forms of an instance, a port and a property share. */
export function useMemberParts(props: MemberProps): {
  parts: ComputedRef<ReturnType<typeof partsOf>>;
  /** Where its values and constraints are edited: the open tab, if it shows there. */
  site: ComputedRef<Site>;
  set(part: SetPart['part']): (text: string) => Gesture;
} {
  const level = useLevel();
  return {
    parts: computed(() => {
      const { block, syntax } = declarationsOf(props.compilation, props.item, props.item.name)[0]!;
      return partsOf(block, syntax);
    }),
    site: computed(() => {
      const { component, configuration } = props.item;
      const tab = level.component?.name === component ? level.configuration : undefined;
      return { component, configuration: configuration ?? tab };
    }),
    set: (part) => (text) => {
      const isSingle = part === 'size' && text === '1';
      return { kind: 'set', item: props.item, part, text: isSingle ? '' : text };
    },
  };
}
