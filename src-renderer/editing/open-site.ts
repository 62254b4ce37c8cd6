import type { Site } from '@core/edits/item';
import { useLevel } from '../stores/level';

/** The diagram's open tab, which is where edits go. */
export function openSite(): Site | undefined {
  const { component, configuration } = useLevel();
  return component && { component: component.name, configuration };
}
