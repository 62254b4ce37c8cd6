import { expect, test } from 'vitest';
import { renameSymbol } from '../../../src-renderer/editor/rename-symbol';
import { useBudgets } from '../../../src-renderer/explore/budgets';
import { useExploration } from '../../../src-renderer/explore/exploration';
import { usePins } from '../../../src-renderer/explore/pins';
import { writePins } from '../../../src-renderer/explore/write-pins';
import { summarizeVerdict } from '../../../src-renderer/shell/verdict-summary';
import { useCheck } from '../../../src-renderer/stores/check';
import { eventually, openStores } from '../stores/open-stores';

const MODEL = `
typedef Grade enumeration {basic, best};
budget Compute { property mips : integer additive; }
component Task {
  requires Compute cpu;
  quality rate;
  configuration slow { cpu.mips = 20; rate = 1; }
  configuration fast { cpu.mips = 70; rate = 4; }
  configuration huge { cpu.mips = 200; rate = 9; }
}
component Core { supports Compute cpu { mips = 100 }; }
component Board { supports Compute cpu; component Core core; cpu runs on core.cpu; }
system S {
  component Task a;
  component Task b;
  component Board board;
  a.cpu runs on board.cpu;
  b.cpu runs on board.cpu;
  quality spare : 0..5;
  property grade : Grade;
  property label = "x\\"y";
}
`;

const verdictIs = (state) => eventually(() => expect(summarizeVerdict().state).toBe(state));
const listed = (pins) => pins.active.map(({ path, value }) => `${path}=${value}`);

async function open(text = MODEL) {
  const studio = await openStores({ 'a.qrml': text });
  const stores = { check: useCheck(), pins: usePins(), exploration: useExploration() };
  await verdictIs('consistent');
  return { ...studio, ...stores };
}

test('a pin shows what is forced and dead, and nothing is dead while there is no solution', async () => {
  const { check, pins, exploration } = await open();
  ['', 'a', 'b'].forEach(exploration.show);
  const rangeOf = (path) => exploration.at(path)?.ranges?.[0][1].text;
  await eventually(() => expect(rangeOf('b')).toBe('1 to 4'));
  expect(exploration.at('b')).toMatchObject({ viable: ['slow', 'fast'], dead: ['huge'] });
  expect(check.stateAt('').values[0]).toMatchObject(['spare', { text: '0 to 5' }]);

  pins.set({ path: 'a', value: 'fast' });
  pins.set({ path: 'spare', value: '2' });
  expect(check.isStale).toBe(true);
  await eventually(() => expect(rangeOf('b')).toBe('1'));
  expect(exploration.at('b').dead).toEqual(['fast', 'huge']);
  // A pin does not kill its own alternatives.
  expect([exploration.at('a').dead, rangeOf('')]).toEqual([['huge'], '0 to 5']);
  expect(check.stateAt('').values[0]).toEqual(['spare', { text: '2', exact: '2' }]);

  pins.set({ path: 'b', value: 'fast' });
  await verdictIs('inconsistent');
  expect(exploration.at('b')).toBeUndefined();
});

test('next solution visits each choice once, and previous goes back', async () => {
  const { check } = await open();
  const elected = () => ['a', 'b'].map((path) => check.stateAt(path).configuration).join();
  const seen = [];
  while (check.place.count === undefined) {
    seen.push(elected());
    await check.next();
  }
  expect(seen.toSorted()).toEqual(['fast,slow', 'slow,fast', 'slow,slow']);
  check.previous();
  expect([elected(), check.place]).toEqual([seen[1], { position: 1, count: 3 }]);
});

test('pins follow renames, their undoing and retyping, and rest while they name nothing', async () => {
  const { pins, workspace, replace, compiled } = await open();
  const all = ['a=fast', 'board.core.cpu.mips=100', 'grade=best'];
  for (const [path, value] of all.map((pin) => pin.split('='))) pins.set({ path, value });
  const renames = [
    [{ kind: 'member', owner: 'S', name: 'a' }, 'first'],
    [{ kind: 'configuration', owner: 'Task', name: 'fast' }, 'quick'],
    [{ kind: 'member', owner: 'Board', name: 'core' }, 'die'],
    [{ kind: 'declaration', name: 'Task' }, 'Job'],
    [{ kind: 'declaration', name: 'S' }, 'Top'],
  ];
  for (const [symbol, name] of renames) expect(renameSymbol(symbol, name)).toBeUndefined();
  expect(listed(pins)).toEqual(['first=quick', 'board.die.cpu.mips=100', 'grade=best']);
  while (workspace.history.done.length > 0) {
    workspace.undo();
    compiled.refresh();
  }
  expect(listed(pins)).toEqual(all);

  const edit = (old, text) => void [replace(old, text), compiled.refresh()];
  edit('Task a;', 'Task b;');
  edit('Task b;', 'Task b2;');
  edit('property mips', 'property ops');
  edit('best}', 'top}');
  expect(listed(pins)).toEqual(['b2=fast', 'board.core.cpu.ops=100', 'grade=top']);
  edit('property grade : Grade;', '');
  expect(listed(pins)).toHaveLength(2);
  workspace.undo();
  compiled.refresh();
  expect(listed(pins)).toHaveLength(3);
});

test('pins are written into the text as one step, which undo takes back', async () => {
  const { pins, text, workspace, check } = await open();
  pins.set({ path: 'a', value: 'fast' });
  pins.set({ path: 'label', value: 'x"y' });
  pins.set({ path: 'grade', value: 'best' });
  expect(pins.refusalOf({ path: 'spare', value: '1.5' })).toContain('is not of the type integer');
  writePins();
  expect(text()).toContain('  a configured as fast;\n  label = "x\\"y";\n  grade = best;\n');
  expect(pins.active).toEqual([]);
  await verdictIs('consistent');
  expect(check.stateAt('a').configuration).toBe('fast');
  workspace.undo();
  expect([text(), pins.active.length]).toEqual([MODEL, 3]);
});

test('budgets have consumers, headroom and open needs', async () => {
  const extra = `component Idle { requires Compute cpu { mips in 0..4 }; }`;
  const text = MODEL.replace(
    'component Board board;',
    '$& component Idle idle; component Idle lost;',
  ).replace('a.cpu runs', 'idle.cpu runs on board.cpu; $&');
  const { pins, check } = await open(text + extra);
  pins.set({ path: 'a', value: 'fast' });
  await verdictIs('consistent');
  const budgets = useBudgets();
  await budgets.load();
  const [board] = budgets.shown.budgets;
  expect(budgets.shown.openNeeds).toEqual([{ instance: 'lost', port: 'cpu', portType: 'Compute' }]);
  expect(board).toMatchObject({
    instance: 'board',
    offered: { text: '100' },
    used: { text: '90 to 94' },
    headroom: { text: '≤ 10' },
  });
  const draws = board.consumers.map(({ instance, amount }) => `${instance} ${amount.text}`);
  expect(draws.toSorted()).toEqual(['a 70', 'b 20', 'idle 0 to 4']);
  expect(check.stateAt('board').capacities).toMatchObject([['cpu.mips', { text: '100' }]]);
  pins.clear();
  expect(budgets.isStale).toBe(true);
});
