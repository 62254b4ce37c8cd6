import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { smtExport } from '../../../src-main/export/smt-export';
import { NATIVE_SOLVERS } from '../../../src-main/smt/descriptions';
import { findInstallation } from '../../../src-main/smt/installation';
import { HOSTILE, requestFor, verdictsOf } from './request';
import { SAMPLES } from './samples';

const SOLVERS = ['z3', 'cvc5', 'cvc4'].filter(findInstallation);

function expectAnswer(script, answer) {
  expect(SOLVERS).not.toEqual([]);
  for (const name of SOLVERS) {
    const options = { input: script, encoding: 'utf8' };
    const output = execFileSync(findInstallation(name).path, NATIVE_SOLVERS[name].args, options);
    expect(`${name}: ${output}`).toBe(`${name}: ${answer}\n`);
  }
}

test.each(SAMPLES)('every solver gives our verdict on the script of %s', async (_, compilation) => {
  const request = requestFor(compilation);
  const isConsistent = !Object.values(await verdictsOf(request)).includes('inconsistent');
  expectAnswer(smtExport(request), isConsistent ? 'sat' : 'unsat');
});

test.each([
  ['QF_UF', 'property on : boolean; on'],
  ['QF_LIA', 'property n; n * (1 + 2) > 4 && n % 2 = 0'],
  ['QF_LRA', 'property r : real; r / 2 > 3'],
  ['QF_LIRA', 'property r : real; property n; r < n'],
  ['QF_NIA', 'property n; n * n = 9'],
  ['QF_NRA', 'property r : real; r * r = 9'],
])('the logic is %s for %s', (logic, body) => {
  expect(smtExport(requestFor(`system S { ${body} }`))).toContain(`(set-logic ${logic})`);
});

test('a comment gives the file, line and instance of each statement', () => {
  const files = {
    'main.qrml': 'import "lib/cam.qrml";\nsystem S { component Cam cams[2]; }',
    'lib/cam.qrml': 'component Cam {\n  property fps;\n  fps >=\n    20;\n}',
  };
  const script = smtExport(requestFor(files, { pins: [{ path: 'cams[0].fps', value: '30' }] }));
  expect(script).toContain('; Pinned: cams[0].fps=30\n');
  expect(script).toMatch(
    /; lib\/cam.qrml:3: fps >= 20 \[in cams\[1\]\]\n.*\n\(assert \(<= 20 \|\/cams\[1\].fps\|\)\)/,
  );
});

test('one inconsistent root among several makes the script unsatisfiable', () => {
  const text = (least) =>
    `system A { property x; x = 1 } system B { property x; x = 2; x >= ${least} }`;
  expectAnswer(smtExport(requestFor(text(2))), 'sat');
  expectAnswer(smtExport(requestFor(text(3))), 'unsat');
});

test('names, strings and pins cannot become commands', () => {
  const text = `system assert { property größe = "${HOSTILE}"; property 名 = "a"; property b = 名; }`;
  const attack = [{ path: 'b /*\n(assert false)\r(exit) */', value: 'a' }];
  expectAnswer(smtExport(requestFor(text, { pins: attack })), 'sat');
});

test.each([
  [40, 'p', /unfolds to 2,199,023,255,551 instances/],
  [18, 'a_rather_long_name_', /unfolds to 524,287 instances and a script of about [\d,]+ MB/],
])('a tree of depth %i is refused with its size', (depth, name, size) => {
  const levels = Array.from(
    { length: depth },
    (_, at) => `component C${at} { component C${at + 1} ${name}[2]; }`,
  );
  const text = `${levels.join('\n')} component C${depth} { property x = 1; }`;
  expect(() => smtExport(requestFor(text, { root: 'C0' }))).toThrow(size);
});
