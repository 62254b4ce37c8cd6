import { describe, expect, test } from 'vitest';
import { PROTOCOLS } from '../../../../bench/protocols';
import { verifyText } from '../../verify/verify-text';

/** One line a result, such as `never top fails 4`. */
async function resultsOf(text, kinds = ['never', 'range']) {
  const { results } = await verifyText(text, { kinds });
  return results.map(({ kind, name, verdict, size }) =>
    [kind, name, verdict, size].filter(Boolean).join(' '),
  );
}

const warningsOf = async (text) => (await verifyText(text)).diagnostics.map((one) => one.message);

/** An element climbs a rung only while another stays on its own, so rung n takes n elements. */
function ladder(rungs, rest = '', edges = '') {
  const steps = Array.from({ length: rungs - 1 }, (_, at) => at + 1);
  return `
    component P { behavior {
      location r1, ${steps.map((at) => `r${at + 1}`)};
      ${steps.map((at) => `on up${at}: r${at} -> r${at + 1};`).join(' ')} ${edges}
    } }
    system S {
      component P p[*];
      ${steps.map((at) => `interaction up${at}(i in p): p[i].up${at} when exists j != i: p[j] at r${at};`).join(' ')}
      ${rest}
    }`;
}

const USER =
  'component U { behavior { location out, inside; on get: out -> inside; on put: inside -> out; } }';
const EXCLUSION = 'never clash(i, j in p): p[i] at inside and p[j] at inside;';

describe.each(PROTOCOLS.filter(({ name }) => name !== 'German with data'))('$name', (protocol) => {
  test('is proved', async () => {
    for (const result of await resultsOf(protocol.text)) expect(result).toMatch(/ holds$/);
  });

  test('fails with its bug', async () => {
    expect((await resultsOf(protocol.buggy, ['never']))[0]).toMatch(` fails ${protocol.size}`);
  });
});

describe('a failure past the small sizes', () => {
  test('has its smallest size, and a trace at that size', async () => {
    const text = ladder(6, 'never top(i in p): p[i] at r6;');
    const [{ size, behavior }] = (await verifyText(text, { kinds: ['never'] })).results;
    expect([size, behavior.sizes, behavior.trace.length]).toEqual([6, [['p', 6]], 15]);
  });

  test('is found where a shared counter leaves its range', async () => {
    const results = await resultsOf(`${USER}
      component C { behavior { location l; var n : 0..11 = 0; on up: l -> l do n := n + 1; on down: l -> l do n := n - 1; } }
      system S { component C c; component U p[*]; interaction get(i in p): p[i].get, c.up; }`);
    expect(results).toEqual(['range n fails 12']);
  });

  test('is found for a never with more binders than they have elements', async () => {
    const never =
      'never crowd(i, j, k, l in p): p[i] at r1 and p[j] at r1 and p[k] at r1 and p[l] at r2;';
    expect(await resultsOf(ladder(2, never))).toEqual(['never crowd fails 4']);
  });

  test('is found behind a shorter trace that does not replay', async () => {
    const rest = `interaction jump(i in p): p[i].jump when forall j != i: not p[j] at r1;
      never top(i in p): p[i] at r4;`;
    expect(await resultsOf(ladder(4, rest, 'on jump: r2 -> r4;'))).toEqual(['never top fails 4']);
  });

  test('is an error if a receiver then has two enabled edges', async () => {
    const edges = `var x : boolean = true; on call: r1 -> r1;
      on hear: r4 -> r1 when x; on hear: r4 -> r2 when x;`;
    const text = ladder(4, 'interaction call(i in p): p[i].call broadcast p.hear;', edges);
    const { verdict, diagnostics } = await verifyText(text);
    expect([verdict, diagnostics[0].code]).toEqual(['invalid', 'nondeterministic']);
  });
});

test('with order, elements are not permuted', async () => {
  const results = await resultsOf(`${USER} system S { component U p[*];
    interaction get(i in p): p[i].get when forall j < i: p[j] at inside;
    never gap(i, j in p): i < j and p[i] at out and p[j] at inside;
    never front(i, j in p): i < j and p[i] at inside and p[j] at out; }`);
  expect(results).toEqual(['never gap holds', 'never front fails 2']);
});

test.each([
  [
    'a lock beside the array',
    `component U lock; component U p[*];
     interaction get(i in p): p[i].get, lock.get; interaction put(i in p): p[i].put, lock.put;
     ${EXCLUSION}`,
  ],
  [
    'a second array',
    `component U p[*]; component U q[*];
     interaction read(i in p): p[i].get when forall j in q: q[j] at out;
     interaction write(i in q): q[i].get when forall j in p: p[j] at out;
     never clash(i in p, j in q): p[i] at inside and q[j] at inside;`,
  ],
  [
    'an array in each of several instances',
    'component G g[8];',
    `component G { component U p[*]; ${EXCLUSION}
       interaction get(i in p): p[i].get when forall j in p: p[j] at out; }`,
  ],
  [
    'elements with parts and rules of their own',
    'component W w[*];',
    `component W { component U p[2]; ${EXCLUSION}
       interaction get(i in p): p[i].get when forall j in p: p[j] at out; }`,
  ],
  [
    'an owner whose edges quantify',
    `component U p[*];
     behavior { location open, shut; step close: open -> shut when forall j in p: p[j] at out;
       var isBusy : boolean = false; on admit: open -> open do isBusy := true;
       step look: shut -> shut do isBusy := exists j in p: p[j] at inside;
       var isShut : boolean = false; step note: shut -> shut when not isBusy do isShut := true; }
     interaction get(i in p): p[i].get, admit;
     never clash: isShut and isBusy;`,
  ],
  [
    'reals and remainders',
    `component V p[*]; never clash(i in p): p[i].x < 0 or p[i].n % 2 = 1;`,
    `component V { behavior { location l; var x : real = 1; var n : integer = 0;
       step go: l -> l do x := x / 2, n := n + 2; } }`,
  ],
])('%s can be proved of', async (_, members, components = '') => {
  const text = `${USER} ${components} system S { ${members} }`;
  expect(await resultsOf(text)).toEqual(['never clash holds']);
});

describe('a counter of elements', () => {
  const readersAndWriters = (leave, more = '') => `
    component P { behavior { location idle, reading, writing;
      on read: idle -> reading; on done: reading -> idle; on write: idle -> writing; on free: writing -> idle;
      on rest: idle -> idle; on join: idle -> reading; } }
    component Gate { behavior { location open, shut; var readers : integer = 0;
      on read: open -> open do readers := readers + 1; on done: open -> open do readers := ${leave};
      on write: open -> shut when readers = 0; on free: shut -> open; } }
    system S { component Gate gate; component P p[*];
      ${['read', 'done', 'write', 'free'].map((event) => `interaction ${event}(i in p): p[i].${event}, gate.${event};`).join(' ')}
      ${more}
      never clash(i, j in p): p[i] at writing and not p[j] at idle; }`;

  test('is proved to keep up with them', async () => {
    const { results } = await verifyText(readersAndWriters('readers - 1'), { kinds: ['never'] });
    expect(results[0].behavior.proof.tallies).toEqual(['count(p[...] at reading) <= gate.readers']);
  });

  test('is not trusted for doing so at the small sizes', async () => {
    const saturating = readersAndWriters('min(readers - 1, 2)');
    expect(await resultsOf(saturating)).toEqual(['never clash fails 4']);
  });

  test('is not trusted if a broadcast can outrun it', async () => {
    const rally = `interaction rally(i, j, k in p): p[i].rest, p[j].rest, p[k].rest broadcast p.join;`;
    expect(await resultsOf(readersAndWriters('readers - 1', rally))).toEqual([
      'never clash fails 4',
    ]);
  });
});

test('arrays have sizes of their own in a failure', async () => {
  const { results } = await verifyText(
    `${USER} system S { component U p[*]; component U q[*];
       interaction get(i in p, j in q): p[i].get, q[j].get when forall k != i: false;
       interaction more(j in q): q[j].get;
       never both(i in p, j, k in q): p[i] at inside and q[j] at inside and q[k] at inside; }`,
    { kinds: ['never'] },
  );
  expect(results[0].summary).toContain('At size 2 (1 in p, 2 in q)');
});

test('each clause of an invariant is a never that holds', async () => {
  for (const { text } of PROTOCOLS.filter(({ name }) => /Bakery|Szymanski/.test(name))) {
    const [{ behavior }] = (await verifyText(text, { kinds: ['never'] })).results;
    const nevers = behavior.proof.excluded.map((clause, at) => `never n${at}${clause};`);
    const results = await resultsOf(text.replace(/never clash.*/, nevers.join('\n')));
    expect(results).toEqual(nevers.map((_, at) => `never n${at} holds`));
  }
});

describe('what is not decided is unknown, with its reason', () => {
  test.each([
    [
      "'get' needs a witness for each element",
      `component U p[*]; ${EXCLUSION} interaction get(i in p): p[i].get
         when forall j in p: exists k in p: k = j and p[k] at out;`,
    ],
    [
      "an 'exists' under a 'forall'",
      'component U p[*]; never odd: forall i in p: exists j in p: p[j] at inside;',
    ],
    [
      "'odd' depends on more than 6 elements",
      'component U p[*]; never odd(a, b, c, d, e, f, g in p): p[a] at inside;',
    ],
    ['a [*] array inside a [*] array', 'component G g[*];'],
  ])('%s', async (reason, members) => {
    const group = `component G { component U p[*]; ${EXCLUSION} }`;
    const text = `${USER} ${group} system S { ${members} }`;
    const [{ verdict, summary }] = (await verifyText(text, { kinds: ['never'] })).results;
    expect(verdict).toBe('unknown');
    expect(summary).toContain(reason);
    expect(summary).toContain('It holds at sizes 1 to 5');
  });
});

test('a deadlock is reported only if one of sizes 1 to 3 has it', async () => {
  const looping = (guard) => `component P { behavior { location l; on go: l -> l; } }
    system S { component P p[*]; interaction go(i in p): p[i].go when ${guard}; }`;
  const atMostTwo = 'forall j != i: forall k != i: j = k';
  expect(await resultsOf(looping('true'), ['deadlock'])).toEqual([]);
  expect(await resultsOf(looping(atMostTwo), ['deadlock'])).toEqual(['deadlock fails 3']);
});

test('a deadlock is found among more states than are searched', async () => {
  const text = `${USER}
    component Guest { behavior { location think, half, eat;
      on one: think -> half; on two: half -> eat; on done: eat -> think; } }
    system S { component Guest g[30]; component U f[30]; component U p[*];
      interaction one(i in g): g[i].one, f[i].get;
      interaction two(i in g): g[i].two, f[(i + 1) % 30].get;
      interaction done(i in g): g[i].done, f[i].put, f[(i + 1) % 30].put;
      interaction get(i in p): p[i].get; }`;
  expect(await resultsOf(text, ['deadlock'])).toEqual(['deadlock fails 1']);
});

test('a search without end stops when it is cancelled', async () => {
  const text = `component P { behavior { location l; var n : integer = 0; step go: l -> l do n := n + 7; } }
    system S { component P p[*]; never far(i in p): p[i].n = 7000001; }`;
  const controller = new AbortController();
  const onProgress = ({ doing }) => doing.includes('backwards') && controller.abort();
  const { results } = await verifyText(text, { signal: controller.signal, onProgress });
  expect(results).toMatchObject([{ verdict: 'unknown', summary: 'Cancelled.' }]);
});

test('an edge is reported if it fires at no size, and not if it needs a large one', async () => {
  const rest = 'interaction fall(i in p): p[i].fall when forall j in p: p[j] at r1;';
  expect(await warningsOf(ladder(5, rest, 'on fall: r2 -> r1;'))).toEqual([
    "This 'fall' edge never fires.",
  ]);
});
