import { expect, test } from 'vitest';
import { useInstances } from '../../../src-renderer/stores/instances';
import { useLevel } from '../../../src-renderer/stores/level';
import { useSelection } from '../../../src-renderer/stores/selection';
import { selectedAt } from '../../../src-renderer/workspace/selected';
import { openStores } from './open-stores';

const MODEL = `
component Core { quality speed; speed > 0; }
component Gpu { }
component Spare { }
component Board {
  configuration small { component Core unit; }
  configuration large { component Gpu unit; component Core cores[1000]; }
}
system Rig { component Board board; }
`;

async function open() {
  const studio = await openStores({ 'a.qrml': MODEL });
  const edit = (old, insert) => (studio.replace(old, insert), studio.compiled.refresh());
  const level = useLevel();
  const where = () => [level.root.name, level.path, level.component.name, level.configuration];
  return { ...studio, edit, level, where, instances: useInstances(), selection: useSelection() };
}

test('a definition opens on an instance of it, or else on its own', async () => {
  const { level, where } = await open();
  level.openDefinition('Gpu');
  expect(where()).toEqual(['Rig', 'board.unit', 'Gpu', undefined]);
  level.leave();
  expect(where()).toEqual(['Rig', 'board', 'Board', 'large']);
  level.openDefinition('Spare');
  expect(where()).toEqual(['Spare', '', 'Spare', undefined]);
  level.openDefinition('Board', 'small');
  expect(where()).toEqual(['Rig', 'board', 'Board', 'small']);
});

test('the open level survives retyping and renaming its names', async () => {
  const { level, where, edit } = await open();
  level.enter({ step: 'board' }, 'large');
  edit('Board board', 'Board boar');
  expect(where()).toEqual(['Rig', '', 'Rig', undefined]);
  edit('Board boar', 'Board board');
  expect(where()).toEqual(['Rig', 'board', 'Board', 'large']);

  level.followRename('board', 'main', 'Rig');
  edit('Board board', 'Board main');
  level.followRename('large', 'big', 'Board');
  edit('large', 'big');
  expect(where()).toEqual(['Rig', 'main', 'Board', 'big']);
});

test('the tree unfolds only what is expanded, and a long array in portions', async () => {
  const { instances, selection, where } = await open();
  const paths = () => instances.rows.map(({ path }) => path);
  expect(paths()).toEqual(['', 'board']);
  instances.toggle(instances.rows[1]);
  expect(paths().slice(0, 4)).toEqual(['', 'board', 'board.unit', 'board.cores[0]']);
  expect(instances.rows.at(-1).more).toBe(800);
  instances.open(instances.rows.at(-1), 'tree');
  expect(instances.rows.at(-1).more).toBe(600);

  instances.select(instances.rows[4], 'tree');
  expect(where()).toEqual(['Rig', 'board', 'Board', 'large']);
  expect(selection.single).toMatchObject({ component: 'Board', name: 'cores', index: 1 });
  expect(instances.rows.filter(instances.isSelected)).toEqual([instances.rows[4]]);
});

test.each(['quality speed;', 'speed > 0;', 'component Gpu unit;'])(
  'a cursor in %j selects it',
  async (text) => {
    const { compiled, selection, workspace } = await open();
    selection.select([selectedAt(compiled.model, workspace.entry, MODEL.indexOf(text) + 3)]);
    const [{ from, to }] = selection.locations;
    expect([text, text.slice(0, -1)]).toContain(MODEL.slice(from, to));
  },
);
