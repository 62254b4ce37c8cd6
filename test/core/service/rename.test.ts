import fc from 'fast-check';
import { expect, test } from 'vitest';
import { occurrenceAt } from '@core/service/references';
import { planRename } from '@core/service/rename';
import { compileText, ENTRY } from '../compile-text';
import { atCursor, edited } from './marks';
import { SAMPLE, SAMPLE_NAME } from './sample-model';

function rename(marked, name) {
  const { compilation, texts, symbol } = atCursor(marked);
  const plan = planRename(compilation, symbol, name);
  return plan.refusal ?? edited(texts, plan.edits)[ENTRY];
}

test("in 'component C;' the type and the member are renamed apart", () => {
  const text = 'component C { property x; } system S { component C; C.x = 1; }';
  expect(rename(text.replace('C {', '‸C {'), 'D')).toBe(
    'component D { property x; } system S { component D C; C.x = 1; }',
  );
  expect(rename(text.replace('C.x', '‸C.x'), 'c')).toBe(
    'component C { property x; } system S { component C c; c.x = 1; }',
  );
});

test.each([
  ['system S { property ‸a; property b; }', 'b', "That name is taken by the property 'b' of S."],
  ['system S { configuration k { property ‸a; } configuration l { property b; } }', 'b', 'taken'],
  ['const ‸a = 1; component B {}', 'B', "That name is taken by the component 'B'."],
  [
    'const n = 1;\nsystem S { property ‸a = n; }',
    'n',
    "Then 'n' on line 2 would not mean the constant 'n'.",
  ],
  ['const ‸n = 1; system S { property a = n; }', 'a', "would not mean the constant 'n'"],
  [
    'channel V { property ‸f; } system S { property g; outputs V o { f = g }; }',
    'g',
    "would not mean the property 'g' of S",
  ],
  [
    'component A {} system S { property n; component A a[2]; forall ‸i in a: n > i; }',
    'n',
    'would not mean',
  ],
  ['typedef ‸T 0..1; system S { property x : real; }', 'real', 'would not mean'],
  ['system S { property x = 1\n property ‸y\n y = 2 }', 'when', 'read as a keyword'],
  ['system S { property ‸x; }', 'forall', 'reserved'],
  ['system S { property ‸x; }', 'a b', 'letters, digits'],
  ['system S { property ‸x; }', 'a.b', 'letters, digits'],
  ['system S { property ‸x; }', 'a // b', 'letters, digits'],
  ['system S { property ‸x; }', '2x', 'letters, digits'],
  ['system S { property x : ‸real; }', 'r', 'not declared'],
  ['system S { property ‸x;\n x = = 1; }', 'y', 'Fix the syntax error on line 2 first.'],
  [
    'component A { property ‸x; } system S { component Ab a; a.x = 1; }',
    'y',
    "hides what 'x' means",
  ],
])('refuses in %s the name %s', (marked, name, reason) => {
  expect(rename(marked, name)).toContain(reason);
});

test('a rename may give an unknown name its meaning', () => {
  expect(rename('system S { property ‸x; y = 1; }', 'y')).toBe('system S { property y; y = 1; }');
});

/** The sample with other names, and where one mention of each symbol is. */
function render(names, pick = 0) {
  const places = new Map();
  const texts = {};
  for (const [file, text] of Object.entries(SAMPLE)) {
    let shift = 0;
    texts[file] = text.replace(SAMPLE_NAME, (id, at) => {
      places.set(id, [...(places.get(id) ?? []), [file, at + shift]]);
      const name = names.get(id) ?? id;
      shift += name.length - id.length;
      return name;
    });
  }
  return { texts, placeOf: (id) => places.get(id)[pick % places.get(id).length] };
}

/** What the checker made of each declaration, with every name and span left out. */
function meaningOf({ model, isValid }) {
  const plain = (key, value) => {
    if (['span', 'name', 'owner'].includes(key)) return undefined;
    if (value instanceof Map || value instanceof Set) return [...value];
    if (typeof value === 'bigint') return Number(value);
    const isLabel = typeof value !== 'string' || ['kind', 'sort', 'comparator'].includes(key);
    return isLabel ? value : value.replace(/[\p{L}_][\p{L}\d_]*/gu, '_');
  };
  return isValid && JSON.stringify([model.components, model.portTypes], plain);
}

test('renaming any symbol, across imports, changes just its mentions and keeps the meaning', () => {
  const ids = [...new Set(Object.values(SAMPLE).join().match(SAMPLE_NAME))].filter(
    (id) => id[0] !== '"',
  );
  const pool = ['a', 'b', 'in', 'to', 'sum', 'real', 'größe', '__proto__', 'component'];
  const steps = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...pool), fc.nat());
  const original = meaningOf(compileText(SAMPLE));
  const counts = { done: 0, refused: 0 };
  expect(original).toBeTruthy();

  const property = fc.property(fc.array(steps, { minLength: 40, maxLength: 40 }), (renames) => {
    let names = new Map();
    let compilation = compileText(SAMPLE);
    for (const [id, name, pick] of renames) {
      const { texts, placeOf } = render(names, pick);
      const plan = planRename(compilation, occurrenceAt(compilation, ...placeOf(id)).symbol, name);
      counts[plan.refusal ? 'refused' : 'done']++;
      if (plan.refusal) continue;
      names = new Map(names).set(id, name);
      const renamed = edited(texts, plan.edits);
      expect(renamed).toEqual(render(names).texts);
      compilation = compileText(renamed, compilation);
      expect(meaningOf(compilation)).toBe(original);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true });
  expect(counts.done).toBeGreaterThan(counts.refused * 2);
  expect(counts.refused).toBeGreaterThan(20);
});
