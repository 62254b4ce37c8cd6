import { afterAll, describe, expect, test } from 'vitest';
import { makePlace } from '../../place';
import { MODELS } from './check-models';
import { runQrml } from './run-qrml';

const place = makePlace(MODELS);
afterAll(place.remove);

const check = (line, ...more) =>
  runQrml(['check', ...line.split(' '), ...more], { cwd: place.folder });

function checkJson(line, ...more) {
  const { status, stdout, stderr } = check(line, ...more, '--json');
  expect(stderr).toBe('');
  return { status, ...JSON.parse(stdout) };
}

test.each([
  ['fits.qrml', 0, 'consistent'],
  ['fits.qrml irrational.qrml', 3, 'unknown'],
  ['irrational.qrml clash.qrml fits.qrml', 1, 'inconsistent'],
  ['clash.qrml typo.qrml irrational.qrml', 2, 'invalid'],
  ['missing.qrml fits.qrml', 2, 'invalid'],
])('%s exits with %i', (files, status, verdict) => {
  expect(checkJson(files, '--solver', 'z3')).toMatchObject({ status, verdict });
});

test('the log of a CI run has no colour codes', () => {
  const { stdout } = runQrml(['check', 'clash.qrml', '--quiet'], {
    cwd: place.folder,
    env: { CI: 'true' },
  });
  expect(stdout).toBe('inconsistent\n');
});

describe('--json', () => {
  test('lists the whole solution', () => {
    const [root] = checkJson('fits.qrml').roots;
    expect(root).toMatchObject({
      name: 'Rig',
      verdict: 'consistent',
      values: { 'cams[1].cpu.mips': 10, 'board.cpu.mips': 30, power: '0.8' },
      links: [
        { provider: 'board.cpu', consumer: 'cams[0].cpu' },
        { provider: 'board.cpu', consumer: 'cams[1].cpu' },
      ],
      openNeeds: [],
      free: { spare: { min: 0, max: null } },
      truncated: false,
    });
    expect(root.configurations).toEqual({
      '': 'default',
      'cams[0]': 'eco',
      'cams[1]': 'eco',
      board: 'default',
    });
  });

  test('keeps every value exact', () => {
    expect(Object.entries(checkJson('values.qrml').roots[0].values)).toEqual([
      ['big', '9007199254740993'],
      ['third', '-1/3'],
      ['on', true],
      ['name', 'a "b"'],
      ['grade', 'low'],
      ['__proto__', 1],
    ]);
  });

  test('places an error by line and column', () => {
    expect(checkJson('typo.qrml').diagnostics).toMatchObject([
      { code: 'unknown-name', severity: 'error', file: 'typo.qrml', line: 3, column: 15 },
    ]);
  });

  test('lists a subtree of a tree too large to list', () => {
    const at = `top${'.c[1]'.repeat(39)}`;
    const [root] = checkJson(`deep.qrml --at ${at}`).roots;
    expect(root.truncated).toBe(false);
    expect(root.values).toEqual({ [`${at}.c[0].x`]: 7, [`${at}.c[1].x`]: 7 });
  });
});

describe('text', () => {
  test('shows configurations and values', () => {
    const { stdout } = check('fits.qrml');
    expect(stdout).toMatch(/^Rig: consistent\n/);
    expect(stdout).toMatch(/cams\[1\].*eco/);
    expect(stdout).toMatch(/power.*0\.8/);
  });

  test('puts carets under an error, after tabs and accents too', () => {
    expect(check('typo.qrml').stderr.split('\n').slice(0, 3)).toEqual([
      expect.stringMatching(/^typo.qrml:3:15: error \[unknown-name\]: .*Did you mean 'größe'/),
      '  3 |   größe > 0 && größen < 3;',
      '    |                ^^^^^^',
    ]);
  });

  test.each([
    ['open.qrml', 'consistent, 1 need unserved\n'],
    ['two.qrml', 'Yes: consistent\nNo: inconsistent\n'],
    ['fits.qrml clash.qrml', 'fits.qrml: consistent\nclash.qrml: inconsistent\n'],
  ])('--quiet prints the verdicts of %s alone', (files, stdout) => {
    expect(check(files, '--quiet')).toMatchObject({ stdout, stderr: '' });
  });
});

test.each([
  ['two.qrml --root Yes', 0],
  ['fits.qrml --root Camera --pin =full', 0],
  ['fits.qrml --set lanes=3 --pin spare=5', 0],
  ['fits.qrml --set lanes=4', 1],
  ['fits.qrml --pin cams[1]=full', 1],
  ['fits.qrml --pin spare=5 --pin power=0.7', 1],
])('%s exits with %i', (line, status) => expect(check(line, '--quiet').status).toBe(status));

test.each([
  ['fits.qrml --root Rigg', "Did you mean 'Rig'?"],
  ['fits.qrml --set lane=3', "Did you mean 'lanes'?"],
  ['fits.qrml --set lanes=many', 'many'],
  ['fits.qrml --pin cams[0]=ecco', "Did you mean 'eco'?"],
  ['fits.qrml --pin cams[2]=eco', 'index below 2'],
  ['fits.qrml --at cams[2]', "no instance 'cams[2]'"],
  ['fits.qrml --timeout soon', 'number of seconds'],
  ['deep.qrml --engine whole', 'instances'],
])('%s is refused, with the cause', (line, cause) => {
  const { status, stdout } = check(line, '--json');
  expect(status).toBe(2);
  expect(JSON.parse(stdout).diagnostics.at(-1).message).toContain(cause);
});

test('a search that runs out of time is unknown', () => {
  place.write(
    'cubes.qrml',
    'system S { property x; property y; property z; x * x * x + y * y * y + z * z * z = 33 }',
  );
  expect(checkJson('cubes.qrml --solver z3 --timeout 0.3')).toMatchObject({
    status: 3,
    roots: [{ verdict: 'unknown', reason: 'timeout' }],
  });
});
