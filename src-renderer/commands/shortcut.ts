export const IS_MAC = /Mac/.test(globalThis.navigator?.platform ?? '');

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Alt: '⌥', Shift: '⇧', Backspace: '⌫' };
const SIGNS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** A shortcut reads `Mod+Shift+Z`: modifiers, then a `KeyboardEvent.key`, `Space` or `Plus`. */
export function matchesShortcut(shortcut: string, press: KeyPress, isMac = IS_MAC): boolean {
  const parts = shortcut.split('+');
  const key = parts.pop()!;
  const [mod, other] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other || mod !== parts.includes('Mod') || press.altKey !== parts.includes('Alt'))
    return false;
  // Some keyboard layouts need Shift to type a sign at all.
  const isSign = /^(\W|Plus)$/.test(key) && !parts.includes('Shift');
  if (!isSign && press.shiftKey !== parts.includes('Shift')) return false;
  return keyOf(press).toLowerCase() === key.toLowerCase();
}

export function describeShortcut(shortcut: string, isMac = IS_MAC): string {
  const signs = { ...SIGNS, Plus: '+', ...(isMac ? MAC_SIGNS : { Mod: 'Ctrl' }) };
  const parts = shortcut.split('+').map((part) => signs[part as keyof typeof signs] ?? part);
  return parts.join(isMac ? '' : '+');
}

/** Where a key types no Latin letter or digit, as in Cyrillic or with Option, its place counts. */
function keyOf({ key, code, ctrlKey, metaKey, altKey }: KeyPress): string {
  const ctrlOrCommand = ctrlKey || metaKey;
  const isAltGraph = ctrlKey && altKey;
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isShiftedDigit = ctrlOrCommand && code.startsWith('Digit') && !/[-+=0-9]/.test(key);
  if (place && !isAltGraph && (isShiftedDigit || !/^[ -~]$/.test(key))) return place;
  return key === ' ' ? 'Space' : key === '+' ? 'Plus' : key;
}
