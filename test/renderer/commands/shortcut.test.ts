import { expect, test } from 'vitest';
import { describeShortcut, matchesShortcut } from '../../../src-renderer/commands/shortcut';

const press = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(['ctrl', 'meta', 'alt', 'shift'].map((m) => [`${m}Key`, held.includes(m)])),
});

test.each([
  ['Mod+Z', press('z', 'KeyZ', 'ctrl'), true],
  ['Mod+Z', press('Z', 'KeyZ', 'ctrl', 'shift'), false],
  ['Mod+Z', press('z', 'KeyZ', 'meta'), false],
  ['Mod+Z', press('z', 'KeyY', 'ctrl'), true], // German
  ['Mod+Z', press('я', 'KeyZ', 'ctrl'), true], // Russian
  ['Mod+1', press('&', 'Digit1', 'ctrl'), true], // French
  ['Mod+Shift+1', press('!', 'Digit1', 'ctrl', 'shift'), true],
  ['Mod+S', press('ś', 'KeyS', 'ctrl', 'alt'), false], // Polish, with AltGr
  ['Mod+Plus', press('+', 'Equal', 'ctrl', 'shift'), true],
  ['Delete', press('Delete', 'Delete'), true],
])('%s against %j is %s', (shortcut, pressed, expected) => {
  expect(matchesShortcut(shortcut, pressed, false)).toBe(expected);
});

test('a Mac has its own keys and signs', () => {
  expect(matchesShortcut('Mod+S', press('s', 'KeyS', 'meta'), true)).toBe(true);
  expect(matchesShortcut('Alt+N', press('Dead', 'KeyN', 'alt'), true)).toBe(true);
  expect(describeShortcut('Mod+Shift+Z', true)).toBe('⌘⇧Z');
  expect(describeShortcut('Mod+Shift+Z', false)).toBe('Ctrl+Shift+Z');
});
