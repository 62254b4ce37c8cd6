import { describe, expect, test } from 'vitest';
import { ProofCache } from '../../../../src-main/analysis/behavior/proof-cache';
import { gasStation, petersonPairs, philosophers } from '../../../bench/behavior-models';
import { systemOf } from '../../../core/behavior/system-of';
import { outline, solver, verifyText } from '../verify/verify-text';
import { decideAll, NO_SEARCH } from './decide';

const single = (body, rest = '') =>
  `component C { behavior { ${body} } } system S { component C c; ${rest} }`;
const messagesOf = ({ diagnostics }) =>
  diagnostics.map(({ code, message }) => `${code}: ${message}`);

/** With no search, by goal: the method of the proof, the length of the trace, or `unknown`. */
async function byInvariants(text, { tuning = {}, cache = new ProofCache(), using = solver } = {}) {
  const { outcomes } = await decideAll(
    systemOf(text),
    using,
    { ...NO_SEARCH, walkWork: 1e6, ...tuning },
    cache,
  );
  return Object.fromEntries(
    [...outcomes].map(([key, { proof, run, verdict }]) => [
      key.split(' ').at(-1),
      proof?.method ?? run?.steps.length ?? verdict,
    ]),
  );
}

describe('systems with too many states to search', () => {
  test('philosophers deadlock in one step each, or are free of it by sums', async () => {
    expect(await byInvariants(philosophers(200, 'leftFirst'))).toEqual({
      deadlock: 200,
      sharedFork: 'invariants',
    });
    expect(await byInvariants(philosophers(450, 'lowerFirst'))).toEqual({
      deadlock: 'invariants',
      sharedFork: 'invariants',
    });
  });

  test('one bad case among hundreds of a never is found', async () => {
    const stealing = philosophers(450, 'lowerFirst', 'interaction steal: forks[430].drop;');
    expect((await byInvariants(stealing)).sharedFork).toBeGreaterThanOrEqual(5);
  });

  test('a gas station is safe only if the desk waits for the pump', async () => {
    expect((await byInvariants(gasStation(12, 2, 'careful'))).deadlock).toBe('invariants');
    expect((await byInvariants(gasStation(12, 2, 'eager'))).deadlock).toBeGreaterThan(0);
  });

  test("the traps of one of Peterson's pairs are found for them all", async () => {
    expect(await byInvariants(petersonPairs(100))).toEqual({
      deadlock: 'invariants',
      both: 'invariants',
    });
  });

  test('a sum relates unbounded counters to locations', async () => {
    const text = (limit) => `
      component Pool { behavior { location open; var lent : integer = 0; var back : integer = 0;
        on lend: open -> open when lent - back < 3 do lent := lent + 1;
        on take: open -> open do back := back + 1; } }
      component User { behavior { location idle, busy; on get: idle -> busy; on put: busy -> idle; } }
      system S { component Pool pool; component User u[20];
        interaction get(i in u): u[i].get, pool.lend;
        interaction put(i in u): u[i].put, pool.take;
        never crowded: pool.lent - pool.back > ${limit}; }`;
    expect(await byInvariants(text(20))).toEqual({ deadlock: 'invariants', crowded: 'invariants' });
    expect((await byInvariants(text(3))).crowded).toBe('induction');
    expect((await byInvariants(text(2))).crowded).toBeGreaterThanOrEqual(3);
  });

  test('a transfer keeps a total', async () => {
    const text = `component A { behavior { location on; var cash : integer = 1000000; on e: on -> on; } }
      system S { component A a; component A b;
        interaction pay: a.e, b.e when a.cash > 6 do a.cash := a.cash - 7, b.cash := b.cash + 7;
        interaction sweep: a.e, b.e do a.cash := a.cash + b.cash, b.cash := 0;
        never lost: a.cash + b.cash != 2000000; }`;
    expect((await byInvariants(text)).lost).toBe('invariants');
  });

  test('only the state equation knows that firings are whole', async () => {
    const text = single(
      'location a; var k : integer = 0; step up: a -> a do k := k + 2',
      'never odd: c.k = 1000001',
    );
    expect((await byInvariants(text)).odd).toBe('state-equation');
  });

  test('intervals bound a counter by its guard, and counts guide a trace out of its range', async () => {
    const text = (limit) =>
      single(
        `location a; final a; var k : 0..5000 = 0; step up: a -> a when k < ${limit} do k := k + 1`,
      );
    expect((await byInvariants(text(5000))).k).toBe('intervals');
    expect((await byInvariants(text(5001))).k).toBe(5001);
  });

  test('a real stays exact', async () => {
    const text = single(
      'location a; var x : real = 0; step up: a -> a when x < 1 do x := x + 1 / 3',
      'never past: c.x > 2',
    );
    expect(await byInvariants(text)).toEqual({ deadlock: 3, past: 'invariants' });
  });
});

describe('after an interaction is added', () => {
  function counting() {
    const counter = {
      queries: 0,
      solve: (...asked) => (counter.queries++, solver.solve(...asked)),
    };
    return counter;
  }

  test('invariants that it keeps prove the same without the solver', async () => {
    const [cache, using] = [new ProofCache(), counting()];
    await byInvariants(petersonPairs(5), { cache });
    const added = petersonPairs(
      5,
      'interaction both: pairs[0].a.enter, pairs[1].a.enter when pairs[0].b at idle and pairs[1].b at idle;',
    );
    expect(await byInvariants(added, { cache, using })).toEqual({
      deadlock: 'invariants',
      both: 'invariants',
    });
    expect(using.queries).toBe(0);
  });

  test('taking it out again brings back the sum that it broke', async () => {
    const cache = new ProofCache();
    await byInvariants(philosophers(9, 'lowerFirst', 'interaction steal: forks[4].drop;'), {
      cache,
    });
    const { outcomes } = await decideAll(
      systemOf(philosophers(9, 'lowerFirst')),
      solver,
      NO_SEARCH,
      cache,
    );
    expect(outcomes.get('deadlock').proof.linear).toBe(9);
  });

  test('a trap or a sum that it breaks is dropped', async () => {
    const cache = new ProofCache();
    await byInvariants(petersonPairs(5), { cache });
    const barging = petersonPairs(5, 'interaction barge: pairs[3].a.enter;');
    expect((await byInvariants(barging, { cache })).both).toBeGreaterThan(0);

    await byInvariants(philosophers(9, 'lowerFirst'), { cache });
    const stealing = philosophers(9, 'lowerFirst', 'interaction steal: forks[4].drop;');
    expect((await byInvariants(stealing, { cache })).sharedFork).toBeGreaterThan(0);
  });
});

describe('what is reported', () => {
  test('each choice reads the properties that it fixes', async () => {
    const verification = await verifyText(`system S { property laps;
      configuration short { laps = 2; } configuration long { laps = 4; }
      behavior { location run; final run; var k : 0..3 = 0; step lap: run -> run when k < laps do k := k + 1; } }`);
    expect(outline(verification)).toEqual([
      '[=short] deadlock holds',
      '[=short] range k holds',
      '[=long] deadlock holds',
      '[=long] range k fails',
    ]);
    expect(verification.results[3].summary).toBe('It leaves 0..3 for 4 after 4 steps.');
  });

  test('the elements of an array share a result, which names the one that fails', async () => {
    const { results } = await verifyText(`
      component C { behavior { location a; final a; var k : 0..1 = 0; var j : 0..1 = 0; on up: a -> a do k := k + 1; } }
      system S { component C p[3]; interaction up: p[2].up; never none(i in p): i > 5 and p[i] at a; }`);
    expect(results.map(({ instance, name, verdict }) => `${instance} ${name} ${verdict}`)).toEqual([
      '  holds',
      ' none holds',
      'p[2] k fails',
      'p[...] j holds',
    ]);
  });

  test('an update that divides by zero fails as out of range', async () => {
    const text = single('location a; var k : integer = 1; step go: a -> a do k := 1 div k - 1');
    expect(outline(await verifyText(text))).toEqual(['deadlock holds', 'range k fails']);
  });

  test.each([
    ['a finite', '0..1'],
    ['an infinite', 'integer'],
  ])('edges that never fire in %s system get warnings', async (_, type) => {
    const verification = await verifyText(`
      component C { behavior { location a, b; var k : ${type} = 0; on go: a -> b; on back: b -> a; on lone: a -> a; on unused: a -> a; on meet: b -> b;
        step tick: a -> a do k := ${type === 'integer' ? 'k + 1' : '1'}; } }
      component Lock { behavior { location free, held; on take: free -> held; on drop: held -> free; } }
      system S { component C p[2]; component Lock lock;
        interaction go(i in p): p[i].go, lock.take; interaction back(i in p): p[i].back, lock.drop;
        configuration plain { interaction meet: p[0].meet, p[1].meet; }
        configuration alone { interaction meet: p[0].meet; interaction lone: p[0].lone; } }`);
    expect(messagesOf(verification)).toEqual([
      "never-fires: With configuration plain: No interaction names 'lone', so this edge never fires.",
      "never-fires: With configuration plain: This 'meet' edge never fires.",
    ]);
  });

  test('a receiver whose guards can both hold is an error', async () => {
    const text = (second) => `
      component C { behavior { location a; var k : 0..2 = 0; on say: a -> a;
        on hear: a -> a when k < 2 do k := k + 1; on hear: a -> a when ${second} do k := 0; } }
      system S { component C p[2]; interaction say: p[0].say broadcast p.hear; }`;
    expect((await verifyText(text('k = 2'))).verdict).toBe('holds');
    const refused = await verifyText(text('k > 0'));
    expect([refused.verdict, ...messagesOf(refused)]).toEqual([
      'invalid',
      "nondeterministic: A receiver has no choice, but after say, 'say' finds two 'hear' edges of 'p[1]' enabled.",
    ]);
  });

  test('what nothing proves or refutes is unknown, with the bound of the search', async () => {
    const text = single(
      'location a; var k : integer = 2; step square: a -> a do k := k * k',
      'never hit: c.k = 5',
    );
    const gaveUp = { kind: 'unknown', reason: 'solver-gave-up', detail: 'No.' };
    const { outcomes } = await decideAll(
      systemOf(text),
      { solve: async () => gaveUp },
      { walkWork: 1_000 },
    );
    expect(outcomes.get('never  hit')).toEqual({
      verdict: 'unknown',
      cause: gaveUp,
      states: 12,
      depth: 11,
    });
  });
});

describe('numbers that are related location by location', () => {
  test('a copy trails its counter by at most one', async () => {
    const text = single(
      `location a, b; var x : integer = 0; var y : integer = 0;
      step count: a -> b do x := x + 1; step copy: b -> a do y := x`,
      'never behind: c.x > c.y + 1',
    );
    const verification = await verifyText(text, { kinds: ['never'] });
    expect(outline(verification)).toEqual(['never behind holds']);
    expect(verification.results[0].behavior.proof.method).toBe('backward');
  });

  test('a ticket lock is safe and never locks up', async () => {
    const text = `
      component Client { behavior {
        location idle, wait, crit; var ticket : integer = 0;
        on take: idle -> wait; on enter: wait -> crit; on leave: crit -> idle;
      } }
      component Desk { behavior {
        location open; var next : integer = 0; var now : integer = 0;
        on take: open -> open do next := next + 1; on leave: open -> open do now := now + 1;
      } }
      system S {
        component Client p[3]; component Desk desk;
        interaction take(i in p): p[i].take, desk.take do p[i].ticket := desk.next;
        interaction enter(i in p): p[i].enter when p[i].ticket = desk.now;
        interaction leave(i in p): p[i].leave, desk.leave;
        never both(i, j in p): p[i] at crit and p[j] at crit;
      }`;
    expect(outline(await verifyText(text))).toEqual(['deadlock holds', 'never both holds']);
  });
});
