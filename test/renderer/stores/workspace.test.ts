import { ChangeSet } from '@codemirror/state';
import fc from 'fast-check';
import { createPinia, setActivePinia } from 'pinia';
import { afterEach, expect, test, vi } from 'vitest';
import { printLayout } from '@core/layout/layout-file';
import { useWorkspace } from '../../../src-renderer/stores/workspace';
import { openFile } from '../../../src-renderer/workspace/open-file';

afterEach(() => vi.useRealTimers());

function open(a = 'one\ntwo\n', b = 'three\n') {
  setActivePinia(createPinia());
  const workspace = useWorkspace();
  workspace.reset('a', openFile(a));
  workspace.addFile('b', openFile(b));
  const type = (from, insert, to = from, file = 'a') =>
    workspace.type(file, ChangeSet.of({ from, to, insert }, workspace.textOf(file).length));
  const state = () => [workspace.textOf('a'), workspace.textOf('b'), printLayout(workspace.layout)];
  return { workspace, type, state };
}

const at = (member, x) => ({ component: 'S', member, position: { x, y: 0 } });

test('after 200 random text, canvas and form edits, each undo and redo is exact', () => {
  const edit = fc.record({
    kind: fc.constantFrom('type', 'type', 'gesture', 'move', 'nudge', 'undo'),
    file: fc.constantFrom('a', 'b'),
    place: fc.nat(40),
    length: fc.nat(3),
    insert: fc.string({ unit: fc.constantFrom('x', '\n', 'é', ' '), maxLength: 4 }),
    member: fc.constantFrom('cam', 'board', '__proto__'),
  });
  const property = fc.property(fc.array(edit, { minLength: 200, maxLength: 200 }), (edits) => {
    const { workspace, type, state } = open();
    const mirror = { a: workspace.files.get('a').text, b: workspace.files.get('b').text };
    const states = [state()];
    workspace.onTextChange(({ file, changes }) => (mirror[file] = changes.apply(mirror[file])));

    for (const { kind, file, place, length, insert, member } of edits) {
      const size = workspace.textOf(file).length;
      const [from, to] = [Math.min(place, size), Math.min(place + length, size)];
      const other = { file: file === 'a' ? 'b' : 'a', from: 0, to: 0, insert };
      const renaming = workspace.layout.rename({ member }, { member: `n${place}` });
      if (kind === 'type') type(from, insert, to, file);
      else if (kind === 'undo') workspace.undo();
      else if (kind === 'gesture') {
        workspace.apply({
          label: '',
          edits: [{ file, from, to, insert }, other],
          layout: renaming,
        });
      } else {
        const run = kind === 'nudge' ? kind : undefined;
        workspace.apply({ label: '', layout: [at(member, place)], run });
      }
      states[workspace.history.done.length] = state();
    }

    const steps = workspace.history.done.length;
    for (let step = steps - 1; step >= 0; step--) {
      workspace.undo();
      expect(state()).toEqual(states[step]);
    }
    expect(workspace.isDirty).toBe(false);
    for (let step = 1; step <= steps; step++) {
      workspace.redo();
      expect(state()).toEqual(states[step]);
    }
    expect([`${mirror.a}`, `${mirror.b}`]).toEqual(state().slice(0, 2));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('keystrokes join until a pause, a jump or a gesture', () => {
  vi.useFakeTimers();
  const { workspace, type } = open('');
  [...'abc'].forEach((key, index) => type(index, key));
  type(2, '', 3);
  vi.advanceTimersByTime(1500);
  type(2, 'd');
  type(0, 'e');
  workspace.apply({ label: 'Move', layout: [at('cam', 1)] });
  type(1, 'f');

  const seen = Array.from({ length: 5 }, () => (workspace.undo(), workspace.textOf('a')));
  expect(seen).toEqual(['eabd', 'eabd', 'abd', 'ab', '']);
});

test('a transaction with an edit that does not fit changes nothing', () => {
  const { workspace, state } = open();
  const before = state();
  const edits = [
    { file: 'a', from: 0, to: 1, insert: '' },
    { file: 'b', from: 90, to: 99, insert: '' },
  ];
  expect(() => workspace.apply({ label: '', edits, layout: [at('cam', 1)] })).toThrow();
  expect(state()).toEqual(before);
  expect(workspace.history.done).toEqual([]);
});

test('moving a block changes no text; placing one is no change at all', () => {
  const { workspace } = open();
  const { revision } = workspace;
  workspace.place([at('cam', 5)]);
  expect([workspace.isDirty, workspace.history.done.length]).toEqual([false, 0]);

  workspace.apply({ label: 'Move', layout: [at('cam', 9)] });
  expect([workspace.isDirty, workspace.dirtyFiles, workspace.revision]).toEqual([
    true,
    [],
    revision,
  ]);
  workspace.undo();
  expect(workspace.layout.positionOf(at('cam'))).toEqual({ x: 5, y: 0 });
});
