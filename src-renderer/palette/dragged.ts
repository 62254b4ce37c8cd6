import { shallowRef } from 'vue';

/** A row of the palette. Without a name, it stands for a new one of its kind. */
export interface PaletteItem {
  readonly kind: 'component' | 'channel' | 'budget' | 'typedef';
  readonly name?: string;
}

/** What is being dragged out of the palette; a `dragover` cannot read the drag's own data. */
export const dragged = shallowRef<PaletteItem>();
