import { expect, test, vi } from 'vitest';
import { effectScope } from 'vue';
import { useCommands } from '../../../src-renderer/stores/commands';
import { useView } from '../../../src-renderer/stores/view';
import { openStores } from './open-stores';

const DELETE = {
  key: 'Delete',
  code: 'Delete',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
};

test('a pane’s command acts only while that pane has the focus, and goes with the pane', async () => {
  await openStores();
  const [commands, view, run, scope] = [useCommands(), useView(), vi.fn(), effectScope()];
  const command = { id: 'delete', title: 'Delete', shortcut: 'Delete', pane: 'canvas', run };
  scope.run(() => commands.register([command]));

  view.focusedPane = 'text';
  await commands.run('delete');
  expect([commands.boundTo(DELETE), run.mock.calls]).toEqual([undefined, []]);
  view.focusedPane = 'canvas';
  await commands.run('delete');
  expect([commands.boundTo(DELETE), run.mock.calls]).toEqual([command, [[]]]);
  scope.stop();
  expect(commands.boundTo(DELETE)).toBeUndefined();
});
