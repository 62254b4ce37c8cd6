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

test.each(['vacuity', 'timing'])('%s alone fails where the requirements clash', async (kind) => {
  const text = `system S {
    signal a : boolean; assume Up: always a; requirement Drop: when a for 2 then not a;
  }`;
  expect(await verifyText(text, { kinds: [kind] })).toMatchObject({
    verdict: 'fails',
    remark: expect.stringContaining("'requirements' fails"),
    results: [],
  });
});

const nevers = { kinds: ['never'] };
const TASKS = `
  budget Cpu { property load : integer additive; }
  component Core { supports Cpu cpu { load = 10 } }
  component Task {
    requires Cpu cpu { load = 3 }
    behavior { location idle, busy; on start: idle -> busy; }
  }`;

test.each(['2', '*'])('an absent array [%s] gives no bindings', async (size) => {
  const text = `${TASKS}
    component Rack { configuration full { component Core cores[${size}]; } configuration bare {} }
    system S {
      component Rack rack; component Task task;
      interaction go(i in rack.cores): task.start;
      never started: task at busy;
      never idles(i in rack.cores): task at idle;
    }`;
  expect(outline(await verifyText(text, nevers))).toEqual([
    '[rack=full] never started fails',
    '[rack=full] never idles fails',
    '[rack=bare] never started holds',
    '[rack=bare] never idles holds',
  ]);
});

test.each(['used(cores[0].cpu.load)', 'first'])('a mapping fixes %s', async (load) => {
  const text = `${TASKS}
    system S {
      component Task tasks[2]; component Core cores[2];
      forall i in tasks: exists j in cores: tasks[i].cpu runs on cores[j].cpu;
      quality first = used(cores[0].cpu.load);
      never crowded: ${load} > 3;
    }`;
  const lines = outline(await verifyText(text, nevers));
  expect(lines).toHaveLength(4);
  expect(lines.filter((line) => line.endsWith('fails'))).toEqual([
    '[cores[0].cpu>tasks[0].cpu,cores[0].cpu>tasks[1].cpu] never crowded fails',
  ]);
});

test.each([
  ['used(core.cpu.load) > 3', 'invalid'],
  ['total > 3', 'invalid'],
  ['isCrowded', 'invalid'],
  ['limit > 9', 'holds'],
  ['most > 3', 'holds'],
])('over an array of any size, a guard %s gives %s', async (guard, verdict) => {
  const text = `${TASKS}
    system S {
      component Task tasks[*]; component Core core;
      tasks[...].cpu runs on core.cpu;
      quality total = sum(tasks[...].cpu.load);
      quality most = max(tasks[...].cpu.load);
      property isCrowded : boolean;
      all [used(core.cpu.load) > 8 => isCrowded, total <= 8 => not isCrowded];
      property limit;
      limit = 9 and total <= limit;
      interaction go(i in tasks): tasks[i].start when ${guard};
      never started(i in tasks): tasks[i] at busy;
    }`;
  const verification = await verifyText(text, nevers);
  expect(verification.verdict).toBe(verdict);
  const errors = verification.diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ code }) => code)).toEqual(verdict === 'invalid' ? ['not-fixed'] : []);
});

test.each([
  ['', 'unknown'],
  [
    'configuration a { p[...] configured as left; } configuration b { p[...] configured as right; }',
    'holds',
  ],
])('proofs for like elements say nothing of a mixture: %s', async (rule, verdict) => {
  const text = `
    component P {
      configuration left { behavior { location idle, met; on give: idle -> met; } }
      configuration right { behavior { location idle, met; on take: idle -> met; } }
    }
    system S {
      component P p[*];
      interaction meet(i, j in p): p[i].give, p[j].take;
      never met(i in p): p[i] at met;
      ${rule}
    }`;
  const verification = await verifyText(text, nevers);
  expect(verification.results.map((result) => result.verdict)).toEqual(['holds', 'holds']);
  expect(verification.verdict).toBe(verdict);
});

test.each([
  ['configuration one {} configuration both { linked(sink.in, source.out); }', ''],
  ['component Mode mode; mode configured as both => linked(sink.in, source.out);', 'mode'],
])('a configuration can call for a second alternative: %s', async (rule, path) => {
  const text = `
    channel C { signal on : boolean; }
    component Mode { configuration one {} configuration both {} }
    component Source { outputs C out; requirement On: always out.on; }
    component Sink { inputs C in; requirement Off: always not in.on; }
    component Log { inputs C in; }
    system S {
      component Source source; component Sink sink; component Log log;
      any [source.out outputs to log.in, source.out outputs to sink.in];
      linked(log.in, source.out);
      ${rule}
    }`;
  expect(await results(text)).toEqual([
    `[${path}=one,source.out>log.in] requirements holds`,
    `[${path}=both,source.out>log.in,source.out>sink.in] requirements fails On Off`,
  ]);
});
