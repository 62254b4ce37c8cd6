import { screen, type BrowserWindow, type Rectangle } from 'electron';
import type { Preferences } from '../host/preferences';

const FIRST_SIZE = { width: 1440, height: 900 };

/** Where the window last stood, brought onto a screen that is there now. */
export function rememberedBounds(preferences: Preferences): Rectangle {
  const last = preferences.state.window;
  const wanted = last && { x: last.x, y: last.y, width: last.width, height: last.height };
  const area = (wanted ? screen.getDisplayMatching(wanted) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((wanted ?? FIRST_SIZE).width, area.width);
  const height = Math.min((wanted ?? FIRST_SIZE).height, area.height);
  const within = (start: number, room: number, place = start + Math.floor(room / 2)): number =>
    Math.max(start, Math.min(place, start + room));
  return {
    x: within(area.x, area.width - width, wanted?.x),
    y: within(area.y, area.height - height, wanted?.y),
    width,
    height,
  };
}

export function rememberBounds(preferences: Preferences, window: BrowserWindow): void {
  preferences.remember({
    window: { ...window.getNormalBounds(), isMaximized: window.isMaximized() },
  });
}
