import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { applyGesture } from '../../../src-renderer/editing/apply-gesture';
import { useSelection } from '../../../src-renderer/stores/selection';
import { member, S, system } from '../../core/edits/edit-text';
import { randomStep } from '../../core/edits/naive-gestures';
import { print } from '../../core/edits/naive-model';
import { openStores } from '../stores/open-stores';

const RIG = system('component Task t;', 'component Board b;', 't.cpu runs on b.cpu;');

test('a gesture is one step, which position and selection follow', async () => {
  const { workspace, text } = await openStores({ 'a.qrml': RIG });
  const at = (component, name) => workspace.layout.positionOf({ component, member: name });
  const position = { x: 40, y: 300 };
  applyGesture({ kind: 'add-instance', ...S, type: 'Camera' }, { position });
  expect(at('S', 'camera')).toEqual(position);

  applyGesture({ kind: 'rename', item: member('camera'), name: 'eye' });
  expect(useSelection().single).toMatchObject({ name: 'eye' });
  applyGesture({ kind: 'group', ...S, instances: ['eye', 't'], name: 'Head' });
  expect([at('Head', 'eye'), at('S', 'head')]).toEqual([position, position]);
  expect(useSelection().single).toMatchObject({ name: 'head' });

  expect(workspace.history.done.map(({ label }) => label)).toEqual([
    'Add camera',
    'Rename camera',
    'Group into Head',
  ]);
  for (let step = 0; step < 3; step++) workspace.undo();
  expect([text(), workspace.layout.placements]).toEqual([RIG, []]);
});

test('a refusal changes nothing and says why', async () => {
  const { text, notices, replace } = await openStores({ 'a.qrml': RIG });
  replace('Task t;', 'Task t; x =');
  const broken = text();
  expect(applyGesture({ kind: 'delete', items: [member('b')] })).toBe(false);
  expect([text(), notices()]).toEqual([broken, ['The text has a syntax error. Fix that first.']]);
});

test('undoing 200 random gestures, moves and keystrokes restores text and layout', async () => {
  const generator = xoroshiro128plus(5);
  const below = (limit) => uniformInt(generator, 0, Math.max(0, limit - 1));
  let names = 0;
  const random = {
    pick: (items) => items[below(items.length)],
    chance: (probability) => below(100) < 100 * probability,
    freshName: () => `n${++names}x`,
  };
  const kinds = ['channel', 'budget', 'component', 'system'];
  const model = kinds.map((kind) => ({ kind, name: random.freshName(), members: [] }));
  const original = print(model);
  const { workspace, compiled, text, replace } = await openStores({ 'a.qrml': original });

  while (workspace.history.done.length < 200) {
    const gesture = randomStep(model, random, compiled.compilation);
    const position = { x: below(900), y: below(900) };
    if (gesture) expect(applyGesture(gesture, { position })).toBe(true);
    const placement = random.pick(workspace.layout.placements);
    if (placement && random.chance(0.2))
      workspace.apply({ label: 'Move', layout: [{ ...placement, position }] });
    if (random.chance(0.2)) replace('{', '{ /* typed */');
    compiled.refresh();
  }
  const edited = text();
  while (workspace.history.done.length > 0) workspace.undo();
  expect([text(), workspace.layout.placements]).toEqual([original, []]);
  while (workspace.history.undone.length > 0) workspace.redo();
  expect(text()).toBe(edited);
});
