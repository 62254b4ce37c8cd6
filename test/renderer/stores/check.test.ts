import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { ChangeSet } from '@codemirror/state';
import { expect, onTestFinished, test, vi } from 'vitest';
import { host } from '../../../src-renderer/host/connection';
import { summarizeVerdict } from '../../../src-renderer/shell/verdict-summary';
import { useCheck } from '../../../src-renderer/stores/check';
import { usePreferences } from '../../../src-renderer/stores/preferences';
import { eventually, openStores } from './open-stores';

const MODEL = `
budget Compute { property mips : integer additive; }
component Task {
  requires Compute cpu;
  configuration fast { cpu.mips = 80; }
  configuration slow { cpu.mips = 20; }
}
component Core { supports Compute cpu { mips = 50 }; }
component Node {
  component Task task;
  component Core core;
  task.cpu runs on core.cpu;
  quality big = 9007199254740992 + 1;
  quality third = 1 / 3;
}
system S { component Node node; component Task idle; }
`;

const verdictIs = (state) => eventually(() => expect(summarizeVerdict().state).toBe(state));

async function fetched(check, path) {
  await eventually(() => expect(check.levelAt(path)).toBeDefined());
  return check.levelAt(path);
}

test('a solution comes level by level, with exact values, loads, links and open needs', async () => {
  await openStores({ 'a.qrml': MODEL });
  const check = useCheck();
  await verdictIs('consistent');
  expect(summarizeVerdict().title).toBe('Consistent, 1 need unserved');
  expect(check.stateAt('idle').openNeeds).toEqual(['cpu']);

  const node = await fetched(check, 'node');
  expect(node.values).toEqual([
    ['big', { text: '9007199254740993', exact: '9007199254740993' }],
    ['third', { text: '≈0.3333', exact: '1/3' }],
  ]);
  expect(node.links).toEqual([{ provider: 'core.cpu', consumer: 'task.cpu' }]);
  expect(check.stateAt('node.task')).toMatchObject({ configuration: 'slow', openNeeds: [] });
  expect(check.stateAt('node.core').loads).toEqual([['cpu.mips', { text: '20', exact: '20' }]]);
});

test('an answer to older text never looks current', async () => {
  const { replace, workspace } = await openStores({ 'a.qrml': MODEL });
  const check = useCheck();
  await verdictIs('consistent');
  replace('mips = 50', 'mips = 10');
  expect([check.isStale, summarizeVerdict().state]).toEqual([true, 'checking']);

  // The check of that text is overtaken by the next edit.
  const answer = check.run();
  workspace.undo();
  await answer;
  expect(summarizeVerdict().state).not.toBe('inconsistent');
  await verdictIs('consistent');
  workspace.redo();
  await verdictIs('inconsistent');
  replace('mips = 10', 'mips = ');
  await verdictIs('invalid');
  expect(check.isStale).toBe(true);
});

test('a key outdates the verdict at once, and the diagram’s values as it is redrawn', async () => {
  const { workspace, compiled } = await openStores({ 'a.qrml': MODEL });
  const check = useCheck();
  await verdictIs('consistent');
  workspace.type(workspace.entry, ChangeSet.of({ from: 0, insert: ' ' }, MODEL.length));
  expect([summarizeVerdict().state, check.isBehindModel]).toEqual(['checking', false]);
  compiled.refresh();
  expect(check.isBehindModel).toBe(true);
  await verdictIs('consistent');
  expect(check.isBehindModel).toBe(false);
});

test('an edit cancels the fetching of the old solution’s levels', async () => {
  const { replace } = await openStores({ 'a.qrml': MODEL });
  const check = useCheck();
  await verdictIs('consistent');
  const call = vi.spyOn(host, 'call');
  onTestFinished(() => call.mockRestore());
  check.levelAt('node');
  await Promise.resolve();
  const [, , { signal }] = call.mock.calls.find(([name]) => name === 'solutionLevels');
  replace('mips = 50', 'mips = 60');
  await verdictIs('consistent');
  expect(signal.aborted).toBe(true);
  expect((await fetched(check, 'node')).component).toBe('Node');
});

test('a solver that is not there gives unknown with the cause, and another can be chosen', async () => {
  const settings = { solver: 'command', solverCommand: 'no-such-solver' };
  await openStores({ 'a.qrml': MODEL }, { settings });
  await verdictIs('unknown');
  expect(summarizeVerdict().detail).toContain("'no-such-solver' was not found");
  await usePreferences().change({ solver: 'z3-wasm' });
  await verdictIs('consistent');
  expect(useCheck().result.solver).toBe('WebAssembly Z3');
});

test.each(['cancel', 'timeout', 'window closing'])('no solver outlives a %s', async (end) => {
  const studio = await openStores({}, { settings: {} });
  const pids = studio.path('pids');
  const solverCommand = `sh -c 'echo $$ >> ${pids}; exec sleep 600'`;
  const timeoutSeconds = end === 'timeout' ? 1 : 60;
  studio.write(
    '../home/settings.json',
    JSON.stringify({ solver: 'command', solverCommand, timeoutSeconds }),
  );
  // Tables would decide a model of finite values with no solver.
  studio.write('a.qrml', 'system S { quality x : real; quality y : real; x + y > 1; x < 2 * y; }');
  await studio.documents.open(studio.path('a.qrml'));
  const check = useCheck();
  await eventually(() => expect(existsSync(pids) && check.running?.stage).toBe('Solving'));

  if (end === 'cancel') {
    check.cancel();
    expect(summarizeVerdict().title).toBe('Cancelled');
  } else if (end === 'timeout') {
    await verdictIs('unknown');
    expect(summarizeVerdict().detail).toContain('No answer within 1 s');
  } else {
    await studio.vanish();
  }
  await eventually(() => {
    for (const pid of readFileSync(pids, 'utf8').trim().split('\n')) {
      expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
    }
  });
});

test('a file imported under two names counts once, as it does for the command', async () => {
  const { write, path, documents } = await openStores();
  write('parts.qrml', 'component Core { }');
  symlinkSync(path('parts.qrml'), path('alias.qrml'));
  write('a.qrml', 'import "parts.qrml"; import "alias.qrml"; system S { component Core core; }');
  await documents.open(path('a.qrml'));
  useCheck();
  await verdictIs('consistent');
});
