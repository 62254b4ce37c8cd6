import type { Menu, Params } from '@core/contract/calls';
import type { Settings } from '@core/contract/settings';

/** What a transport provides to a session. */
export interface Shell {
  /** The model that the studio was asked to open. */
  readonly file?: string;
  /** Where file pickers start. Without a desktop window, nothing outside it can be reached. */
  readonly folder: string;
  readonly desktop?: DesktopWindow;
  send(message: string): void;
}

export interface DesktopWindow {
  pickFile(request: Params<'pickFile'>): Promise<string | undefined>;
  setMenus(menus: readonly Menu[]): void;
  setTheme(theme: Settings['theme']): void;
  answerClose(mayClose: boolean): void;
}
