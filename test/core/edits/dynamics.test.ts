import { expect, test } from 'vitest';
import { copyText } from '@core/edits/copy-paste';
import { planEdit } from '@core/edits/plan-edit';
import { applyEdits } from '@core/text/apply-edits';
import { compileText } from '../compile-text';

const MODEL = `component Lamp {
  signal lit : boolean;
  behavior { location off; on press: off -> off; }
}
system S {
  component Lamp a;
  component Lamp b;
  interaction both: a.press, b.press;
  requirement Own: always a.lit;
}
`;
const compilation = compileText(MODEL);
const site = { component: 'S' };
const a = { kind: 'member', ...site, name: 'a' };

function after(gesture) {
  const plan = planEdit(compilation, { ...site, ...gesture });
  if ('refusal' in plan) return plan.refusal;
  expect(plan.newErrors).toEqual([]);
  return applyEdits(MODEL, plan.edits);
}

test('an instance takes its interactions and requirements with it', () => {
  expect(after({ kind: 'delete', items: [a] })).toContain('system S {\n  component Lamp b;\n}');
});

test('grouping follows an instance into interactions, and moves its requirements', () => {
  const text = after({ kind: 'group', instances: ['a'], name: 'Box' });
  expect(text).toContain('interaction both: box.a.press, b.press;');
  expect(text).toMatch(/component Box \{[^}]*requirement Own: always a.lit;/);
});

test('a pasted instance gets requirements of its own', () => {
  const text = after({ kind: 'paste', text: copyText(compilation, [a]) });
  expect(text).toContain('requirement Own2: always a2.lit;');
});

test('a requirement is added under a free name, and a signal is Boolean unless typed', () => {
  const gesture = { kind: 'add-requirement', keyword: 'assume', pattern: 'always b.lit' };
  expect(after(gesture)).toContain('always a.lit;\n  assume Assumption: always b.lit;');
  expect(after({ ...gesture, name: 'Own' })).toContain("already has a requirement 'Own'");
  expect(after({ kind: 'add-property', role: 'signal', name: 'x' })).toContain(
    'signal x : boolean;',
  );
});
