import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { mkdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, openStores } from './open-stores';

const MODEL = 'system S {\n  quality q = 1;\n}\n';
const MOVE = { label: 'Move', layout: [{ component: 'S', member: 'a', position: { x: 1, y: 2 } }] };

test('open then save is byte-identical, and an edit changes only its own bytes', async () => {
  const stored = '\uFEFFsystem S {\r\n\tquality q = 1; // é\n}\r';
  const { saving, answer, path, read, replace, folder } = await openStores({ 'a.qrml': stored });
  await saving.save();
  await Promise.all([saving.saveAs(), answer(path('b.qrml'))]);
  expect([read('a.qrml'), read('b.qrml')]).toEqual([stored, stored]);

  replace('1', '2');
  await saving.save();
  expect([read('a.qrml'), read('b.qrml')]).toEqual([stored, stored.replace('1', '2')]);
  expect(readdirSync(folder)).toEqual(['a.qrml', 'b.qrml']);
});

test('cut at any token, a file saves and reopens, and the last good model stays, marked stale', async () => {
  const studio = await openStores({ 'a.qrml': MODEL });
  const { workspace, compiled, saving, documents } = studio;
  for (const { index } of [...MODEL.matchAll(/\w+|\S/g)].slice(1)) {
    const cut = MODEL.slice(0, index);
    studio.replace(studio.text(), MODEL);
    compiled.refresh();
    studio.replace(MODEL, cut);
    compiled.refresh();
    expect([compiled.isStale, compiled.model.components.get('S').members.has('q')]).toEqual([
      true,
      true,
    ]);

    expect(await saving.save()).toBe(true);
    await documents.close();
    await documents.open(studio.path('a.qrml'));
    expect([studio.text(), workspace.isDirty]).toEqual([cut, false]);
  }
});

test('a save keeps permissions and symbolic links', async () => {
  const { path, write, documents, replace, saving, read } = await openStores();
  write('real/a.qrml', MODEL);
  chmodSync(path('real/a.qrml'), 0o640);
  symlinkSync(path('real/a.qrml'), path('link.qrml'));
  await documents.open(path('link.qrml'));
  replace('1', '2');
  await saving.save();
  expect(lstatSync(path('link.qrml')).isSymbolicLink()).toBe(true);
  expect(statSync(path('real/a.qrml')).mode & 0o777).toBe(0o640);
  expect(read('real/a.qrml')).toContain('q = 2');
});

test('a save that fails says why and loses nothing', async () => {
  const { path, write, documents, replace, saving, workspace, answer } = await openStores();
  write('gone/a.qrml', MODEL);
  await documents.open(path('gone/a.qrml'));
  replace('1', '2');
  rmSync(path('gone'), { recursive: true });
  await expect(saving.save()).rejects.toThrow('Cannot write a.qrml: there is no such file');
  await expect(Promise.all([documents.close(), answer('save')])).rejects.toThrow('Cannot write');
  expect(workspace.isDirty).toBe(true);

  mkdirSync(path('gone'));
  expect(await saving.save()).toBe(true);
});

test('what is typed during a save stays unsaved', async () => {
  const { replace, saving, workspace, read } = await openStores({ 'a.qrml': MODEL });
  replace('1', '2');
  const saved = saving.save();
  await new Promise(setImmediate);
  replace('2', '3');
  await saved;
  expect([read('a.qrml'), workspace.isDirty]).toEqual([MODEL.replace('1', '2'), true]);
});

test('imports open with the model, save with it, and join when they appear', async () => {
  const files = { 'a.qrml': 'import "lib/b.qrml"; import "c.qrml";', 'lib/b.qrml': 'const b = 1;' };
  const { compiled, write, replace, saving, read } = await openStores(files);
  expect(compiled.diagnostics.map(({ message }) => message)).toEqual([
    'Cannot read c.qrml: there is no such file or folder.',
  ]);
  replace('1', '2', 'lib/b.qrml');
  await saving.save();
  expect(read('lib/b.qrml')).toBe('const b = 2;');

  write('c.qrml', 'const c = b;');
  await eventually(() => expect(compiled.diagnostics).toEqual([]));
});

test('Save As keeps the history, and never overwrites an open import', async () => {
  const files = { 'a.qrml': `import "b.qrml";\n${MODEL}`, 'b.qrml': 'const b = 1;' };
  const { saving, answer, path, read, replace, workspace, text } = await openStores(files);
  replace('1', '2');
  await expect(Promise.all([saving.saveAs(), answer(path('b.qrml'))])).rejects.toThrow('imported');
  await Promise.all([saving.saveAs(), answer(path('c.qrml'))]);
  expect([read('a.qrml'), read('b.qrml')]).toEqual(Object.values(files));
  workspace.undo();
  expect([workspace.entry, text()]).toEqual([path('c.qrml'), files['a.qrml']]);
});

test('a file that is not UTF-8 is refused with the reason, and the open model stays', async () => {
  const latin = Buffer.from('// caf\xe9\n', 'latin1');
  const { documents, path, text } = await openStores({ 'a.qrml': MODEL, 'b.qrml': latin });
  await expect(documents.open(path('b.qrml'))).rejects.toThrow('b.qrml: it is not UTF-8');
  expect([text(), readFileSync(path('b.qrml'))]).toEqual([MODEL, latin]);
});

test('positions are saved beside the model and return with it', async () => {
  const { workspace, saving, documents, path, answer } = await openStores({ 'a.qrml': MODEL });
  workspace.apply(MOVE);
  const { mtimeMs } = statSync(path('a.qrml'));
  await saving.save();
  expect(statSync(path('a.qrml')).mtimeMs).toBe(mtimeMs);
  await Promise.all([saving.saveAs(), answer(path('b.qrml'))]);

  for (const name of ['a.qrml', 'b.qrml']) {
    await documents.open(path(name));
    expect(workspace.layout.positionOf(MOVE.layout[0])).toEqual({ x: 1, y: 2 });
  }
});

test.each(['{"version": 1, "posi', '{"version": 2}', '', Buffer.from([0xff, 0xfe])])(
  'the damaged layout file %j blocks nothing and is kept',
  async (damaged) => {
    const studio = await openStores({ 'a.qrml': MODEL, 'a.layout.json': damaged });
    expect([studio.text(), studio.notices()]).toEqual([MODEL, [expect.stringMatching('afresh')]]);
    studio.replace('1', '2');
    await studio.saving.save();
    expect(existsSync(studio.path('a.layout.json.bak'))).toBe(false);

    studio.workspace.apply(MOVE);
    await studio.saving.save();
    expect(readFileSync(studio.path('a.layout.json.bak'))).toEqual(Buffer.from(damaged));
    expect(JSON.parse(studio.read('a.layout.json')).positions).toHaveLength(1);
  },
);

test('closing with changes asks, and Cancel at either step keeps them', async () => {
  const { documents, answer, replace, workspace, path, read } = await openStores();
  await documents.create();
  replace('Main', 'Mine');
  expect((await Promise.all([documents.close(), answer(undefined)]))[0]).toBe(false);
  const unpicked = answer('save').then(() => answer(undefined));
  expect((await Promise.all([documents.close(), unpicked]))[0]).toBe(false);
  expect(workspace.isDirty).toBe(true);

  await Promise.all([documents.close(), answer('save').then(() => answer(path('m.qrml')))]);
  expect(read('m.qrml')).toContain('Mine');
  expect(documents.places).toMatchObject({ recent: [path('m.qrml')], drafts: [] });
});

test('changes that are given up leave no draft', async () => {
  const { documents, answer, replace, place, vanish } = await openStores({ 'a.qrml': MODEL });
  replace('1', '2');
  await Promise.all([documents.create(), answer('discard')]);
  await vanish();
  const next = await openStores({}, { place });
  await next.documents.refreshPlaces();
  expect(next.documents.places.drafts).toEqual([]);
});
