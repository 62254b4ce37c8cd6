import { expect, test } from 'vitest';
import { outline, verifyText } from './verify-text';

const only = { kinds: ['requirements'] };
const results = async (text) => outline(await verifyText(text, only));

test('an inconsistent root fails with no results, and one with nothing to check holds', async () => {
  const inconsistent = await verifyText(
    'system S { signal a : boolean; requirement R: always a; 1 > 2; }',
  );
  expect(inconsistent).toMatchObject({ verdict: 'fails', results: [] });
  expect(await verifyText('system S { property x; }')).toMatchObject({
    verdict: 'holds',
    results: [],
  });
});

test('only the consistent configurations that matter get results', async () => {
  const text = `
    component Idle { configuration x {} configuration y {} }
    component Lamp {
      signal lit : boolean;
      configuration bright { requirement On: always lit; }
      configuration dark { requirement Off: always not lit; }
      configuration dead { requirement Never: always false; 1 > 2; }
    }
    system S { component Lamp lamp; component Idle idle[9]; requirement Seen: always lamp.lit; }`;
  expect(await results(text)).toEqual([
    '[lamp=bright] requirements holds',
    '[lamp=dark] requirements fails Seen Off',
  ]);
});

test('a link makes two signals one, and each link by choice has its own result', async () => {
  const text = `
    channel C { signal x : 0..9; }
    component Low { outputs C out; requirement Low: always out.x < 3; }
    component High { outputs C out; requirement High: always out.x > 6; }
    component Sink { inputs C in; requirement Sink: always in.x = 8; }
    component Box { inputs C in; component Sink sink; in outputs to sink.in; }
    system S {
      component Low low; component High high; component Box box;
      any [low.out outputs to box.in, high.out outputs to box.in];
    }`;
  expect(await results(text)).toEqual([
    '[high.out>box.in] requirements holds',
    '[low.out>box.in] requirements fails Low Sink',
  ]);
});

test('the configurations that fix a property matter, and no others', async () => {
  const text = `
    component Idle { configuration x {} configuration y {} }
    component Motor { property top; configuration slow { top = 50; } configuration fast { top = 90; } }
    system S {
      component Idle idle; component Motor motor; signal speed : 0..100;
      property limit = motor.top - 5;
      requirement Cap: always speed <= limit;
      requirement Go: always speed > 60;
    }`;
  expect(await results(text)).toEqual([
    '[motor=slow] requirements fails Cap Go',
    '[motor=fast] requirements holds',
  ]);
});

test('an atom that names an absent port is false', async () => {
  const text = `
    channel C { signal on : boolean; }
    component Part { configuration with { outputs C out; } configuration without {} }
    system S { component Part part; requirement R: always part.out.on; }`;
  expect(await results(text)).toEqual([
    '[part=with] requirements holds',
    '[part=without] requirements fails R',
  ]);
});

test.each([
  ['not-fixed', 'system S { property p : 1..2; signal x : integer; requirement R: always x > p; }'],
  [
    'limit',
    `component P { signal x : boolean; configuration a { requirement R: always x; } configuration b {} }
    system S { component P p[7]; }`,
  ],
  [
    'duration',
    `system S {
      signal a : boolean; requirement R: when a then a within 3 ms;
      configuration fine { tick 1 ms; } configuration coarse { tick 2 ms; }
    }`,
  ],
])('%s makes the root invalid', async (code, text) => {
  expect(await verifyText(text, only)).toMatchObject({
    verdict: 'invalid',
    results: [],
    diagnostics: [{ code }],
  });
});
