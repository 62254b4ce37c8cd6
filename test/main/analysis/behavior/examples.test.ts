import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { instantiate } from '@core/behavior/instantiate';
import { withPins } from '@core/model/pins';
import { goalsOf } from '../../../../src-main/analysis/behavior/goals-of';
import { Exploration } from '../../../../src-main/analysis/behavior/search/exploration';
import { validModel } from '../../../core/compile-text';
import { decideWith } from '../consistency/strategies';
import { solver } from '../verify/verify-text';
import { decideAll, NO_SEARCH } from './decide';
import { buildVerifier, promelaOf, readReport } from './spin';

const example = (name) =>
  readFileSync(new URL(`../../../../resources/examples/${name}.qrml`, import.meta.url), 'utf8');
const [DINNER, ROVER] = [example('philosophers'), example('robot-controller')];
const CARELESS_ROVER = ROVER.replace(' when power.charger at away', '').replace(
  'when charge < capacity ',
  '',
);

function askSpin(system, goals) {
  const folder = mkdtempSync(join(tmpdir(), 'qrml-spin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const verifier = buildVerifier(promelaOf(system, goals), folder, ['-O0']);
  const { stdout } = spawnSync(verifier, ['-c0', '-m100000', '-w16', '-n'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return readReport(stdout);
}

test.each([
  ['Dinner', 'leftFirst', DINNER, ['deadlock']],
  ['Dinner', 'lowerFirst', DINNER, []],
  ['Rover', 'mapFirst', ROVER, []],
  ['Rover', 'busFirst', ROVER, ['deadlock']],
  ['Rover', 'mapFirst', CARELESS_ROVER, ['never  movingInDock', 'range power.battery charge']],
])(
  '%s as %s agrees with spin, by search and by invariants (%#)',
  async (root, value, text, failing) => {
    const model = withPins(validModel(text), root, [{ path: '', value }]);
    const system = instantiate((await decideWith(solver, model, root)).solution);
    const goals = goalsOf(system);

    const spin = askSpin(system, goals);
    const failsInSpin = ({ kind }, at) =>
      kind === 'deadlock' ? spin.hasDeadlock : spin.violated.includes(at);
    expect([spin.isCutShort, goals.filter(failsInSpin).map(({ key }) => key)]).toEqual([
      false,
      failing,
    ]);

    const exploration = new Exploration(system);
    await exploration.advance([], { states: Infinity }, new AbortController().signal);
    expect(exploration.visited).toBe(spin.states);

    for (const tuning of [{}, NO_SEARCH]) {
      const { outcomes } = await decideAll(system, solver, tuning);
      expect([...outcomes].map(([key, { verdict }]) => [key, verdict])).toEqual(
        goals.map(({ key }) => [key, failing.includes(key) ? 'fails' : 'holds']),
      );
    }
  },
);
