import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { host } from '../../../src-renderer/host/connection';
import { eventually, openStores } from './open-stores';

const model = (value) => `system S {\n  quality q = ${value};\n}\n`;
const layout = (x) =>
  JSON.stringify({ version: 1, positions: [{ component: 'S', member: 'a', x, y: 0 }] });

async function keptVersions() {
  const { drafts } = await host.call('listPlaces', {});
  return Promise.all(
    drafts.map(async ({ id }) => (await host.call('readDraft', { id })).files[0].text),
  );
}

test('the same bytes on disk bring no question, even with unsaved changes', async () => {
  const studio = await openStores({ 'a.qrml': `import "b.qrml";${model(1)}`, 'b.qrml': '' });
  studio.replace('1', '2');
  studio.write('a.qrml', studio.read('a.qrml'));
  // The second change tells when the first must have been seen.
  studio.write('b.qrml', '// later');
  await eventually(() => expect(studio.text('b.qrml')).toBe('// later'));
  expect(await studio.saving.save()).toBe(true);
  expect([studio.dialogs.current, studio.notices()]).toEqual([undefined, []]);
  expect(studio.read('a.qrml')).toContain('q = 2');
});

test('a clean file reloads, as a step that can be undone', async () => {
  const { write, text, workspace } = await openStores({ 'a.qrml': model(1) });
  write('a.qrml', model(22));
  await eventually(() => expect(text()).toBe(model(22)));
  expect(workspace.isDirty).toBe(false);
  workspace.undo();
  expect([text(), workspace.isDirty]).toEqual([model(1), true]);
});

test.each([
  ['mine', model(2), model(33)],
  ['theirs', model(33), model(2)],
])('a changed file asks; choosing %s leaves the other recoverable', async (choice, won, lost) => {
  const studio = await openStores({ 'a.qrml': model(1) });
  studio.replace('1', '2');
  studio.write('a.qrml', model(33));
  expect((await studio.answer(choice)).title).toBe('a.qrml changed on disk');
  await studio.saving.save();
  expect([studio.read('a.qrml'), await keptVersions()]).toEqual([won, [lost]]);

  await studio.documents.refreshPlaces();
  await studio.documents.recover(studio.documents.places.drafts[0].id);
  expect([studio.text(), await keptVersions()]).toEqual([lost, [won]]);
});

test('a save never overwrites a change that has not been noticed yet', async () => {
  const { replace, write, read, saving, answer, text } = await openStores({ 'a.qrml': model(1) });
  replace('1', '2');
  write('a.qrml', model(33));
  const [isSaved] = await Promise.all([saving.save(), answer(undefined)]);
  expect([isSaved, read('a.qrml'), text()]).toEqual([false, model(33), model(2)]);
});

test('a removed file stays open as unsaved, and saving brings it back', async () => {
  const { path, workspace, saving, read, notices } = await openStores({ 'a.qrml': model(1) });
  rmSync(path('a.qrml'));
  await eventually(() => expect(workspace.isDirty).toBe(true));
  expect(notices()).toEqual([expect.stringMatching('was removed')]);
  await saving.save();
  expect([read('a.qrml'), workspace.isDirty]).toEqual([model(1), false]);
});

test('a file that another program made unreadable is set aside, not overwritten', async () => {
  const { path, write, replace, saving, read } = await openStores({ 'a.qrml': model(1) });
  const latin = Buffer.from('// caf\xe9', 'latin1');
  replace('1', '2');
  write('a.qrml', latin);
  await saving.save();
  expect([read('a.qrml'), readFileSync(path('a.qrml.bak'))]).toEqual([model(2), latin]);
});

test('a changed layout file is followed', async () => {
  const { write, workspace } = await openStores({ 'a.qrml': model(1), 'a.layout.json': layout(1) });
  write('a.layout.json', layout(70));
  await eventually(() => expect(workspace.layout.placements[0].position.x).toBe(70));
  expect(workspace.isDirty).toBe(false);
});

test('unsaved text, imports and positions return after the window has vanished', async () => {
  const first = await openStores({ 'a.qrml': `import "b.qrml";${model(1)}`, 'b.qrml': '// b' });
  const moved = { component: 'S', member: 'a', position: { x: 3, y: 4 } };
  first.replace('1', '2');
  first.replace('b', 'changed', 'b.qrml');
  first.workspace.apply({ label: 'Move', layout: [moved] });
  await first.vanish();

  const second = await openStores({}, { place: first.place });
  await Promise.all([second.documents.open(first.path('a.qrml')), second.answer('recover')]);
  expect([second.text(), second.text('b.qrml')]).toEqual([
    `import "b.qrml";${model(2)}`,
    '// changed',
  ]);
  expect(second.workspace.layout.positionOf(moved)).toEqual(moved.position);
  await second.vanish();

  const third = await openStores({}, { place: first.place });
  expect(await keptVersions()).toEqual([`import "b.qrml";${model(2)}`]);
  await Promise.all([third.documents.open(first.path('a.qrml')), third.answer('recover')]);
  await third.saving.save();
  await third.vanish();
  await openStores({}, { place: first.place });
  expect(await keptVersions()).toEqual([]);
});

test('recovering over a file that has changed since keeps that version too', async () => {
  const first = await openStores({ 'a.qrml': model(1) });
  first.replace('1', '2');
  await first.vanish();
  first.write('a.qrml', model(3));

  const second = await openStores({}, { place: first.place });
  await Promise.all([second.documents.open(first.path('a.qrml')), second.answer('recover')]);
  expect([second.text(), await keptVersions()]).toEqual([model(2), [model(3)]]);
  expect(second.notices()).toEqual([expect.stringMatching('changed on disk since')]);
});

test('a model that was never saved is recovered too', async () => {
  const first = await openStores();
  await first.documents.create();
  first.replace('Main', 'Mine');
  await first.vanish();

  const { documents, text, workspace } = await openStores({}, { place: first.place });
  await documents.refreshPlaces();
  await documents.recover(documents.places.drafts[0].id);
  expect([text(), workspace.isDirty]).toEqual(['closed system Mine {\n}\n', true]);
});
