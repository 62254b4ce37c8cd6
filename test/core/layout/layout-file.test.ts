import { expect, test } from 'vitest';
import { Layout } from '@core/layout/layout';
import { parseLayout, printLayout, readLayout } from '@core/layout/layout-file';

const placements = [
  { component: 'Rig', member: 'cam', position: { x: 1, y: 2 } },
  { component: 'Rig', configuration: 'eco', member: 'cam', position: { x: 3, y: 4 } },
  { component: '__proto__', member: 'cam', position: { x: -5, y: 6 } },
];
const layout = Layout.empty.apply(placements);

test('a layout file does not depend on the order of placing, and survives Windows', () => {
  const printed = printLayout(layout);
  expect(printLayout(Layout.empty.apply(placements.toReversed()))).toBe(printed);
  expect(printLayout(parseLayout(`\uFEFF${printed.replaceAll('\n', '\r\n')}`))).toBe(printed);
  expect(parseLayout(printLayout(Layout.empty)).placements).toEqual([]);
});

test('positions follow a rename, and namesakes stay', () => {
  const renamed = layout.apply(
    layout.rename({ component: 'Rig', member: 'cam' }, { member: 'eye' }),
  );
  expect(
    renamed.placements.map(({ member, position }) => `${member} ${position.x}`).sort(),
  ).toEqual(['cam -5', 'eye 1', 'eye 3']);
});

test.each([
  ['{ "version": 1, "positions": [], }', /not JSON/],
  ['{ "version": 2, "positions": [] }', /version is not 1/],
  [
    '{ "version": 1, "positions": [{ "component": "S", "member": "a", "x": "1", "y": 2 }] }',
    /^positions\[0\]\.x /,
  ],
])('%s is refused with its cause', (stored, cause) => {
  expect(readLayout(stored).fault).toMatch(cause);
});
