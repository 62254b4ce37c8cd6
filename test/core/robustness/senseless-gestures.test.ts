import { expect, test } from 'vitest';
import { planEdit } from '@core/edits/plan-edit';
import { applyEdits } from '@core/text/apply-edits';
import { Dice } from '../../oracle/dice';
import { seedsOf } from '../../oracle/seeds';
import { compileText } from '../compile-text';
import { damaged, SCRAPS, TEXTS, tokensOf } from './damage';

const hasSyntaxError = ({ diagnostics }) => diagnostics.some(({ code }) => code === 'syntax');

test('any gesture on any text is refused with a reason, or leaves a text that parses', () => {
  const planned = new Set();
  for (const seed of seedsOf(100)) {
    const dice = new Dice(seed);
    const text = dice.chance(0.5) ? dice.pick(TEXTS) : damaged(dice.pick(TEXTS), dice);
    const before = compileText(text);
    for (const gesture of gesturesOn(text, before.model, dice)) {
      const perform = () => {
        const plan = planEdit(before, gesture);
        if ('refusal' in plan) return expect(plan.refusal).not.toMatch(/^$|undefined|\[object/);
        planned.add(gesture.kind);
        expect(hasSyntaxError(compileText(applyEdits(text, plan.edits)))).toBe(false);
      };
      expect.soft(perform, `seed ${seed}: ${JSON.stringify(gesture)}`).not.toThrow();
    }
  }
  expect(planned.size).toBeGreaterThan(10);
}, 1_800_000);

/** One of each kind, with names that may be stale and texts that may be anything. */
function gesturesOn(text, model, dice) {
  const words = tokensOf(text).filter((token) => /^\w/.test(token));
  const word = () => (dice.chance(0.85) && dice.pick(words)) || dice.pick(SCRAPS);
  const mostly = (names) => (dice.chance(0.9) && dice.pick([...names])) || word();
  const maybe = (value) => (dice.chance(0.4) ? value : undefined);
  const declared = () => mostly(model.origins.keys());
  const phrase = () => dice.pick([word(), damaged(dice.pick(text.split(/[\n;]/)), dice)]);
  const path = () => mostly(text.match(/\w+(\[[\w.]*\])?\.\w+/g) ?? []);

  const component = dice.chance(0.5) ? declared() : mostly([...model.components.keys()].slice(-1));
  const { members = new Map(), configurations = [] } = model.components.get(component) ?? {};
  const tab = () => mostly(configurations.map(({ name }) => name));
  const site = { component, configuration: dice.chance(0.25) ? tab() : undefined };
  const member = () => ({ kind: 'member', ...site, name: mostly(members.keys()), index: maybe(1) });
  const statement = () => ({ kind: 'statement', ...site, statement: dice.between(0, 3) });
  const declaration = () => ({ kind: 'declaration', name: declared() });
  const configuration = () => ({ kind: 'configuration', component, name: tab() });
  const item = () => dice.pick([member, member, statement, declaration, configuration])();
  const part = dice.pick(['keyword', 'type', 'ordering', 'size', 'value']);
  const name = maybe(word());

  return [
    { kind: 'declare', what: dice.pick(['system', 'budget', 'typedef', 'constant']), name },
    { kind: 'duplicate', original: declared(), name },
    { kind: 'add-configuration', component, name, copyOf: maybe(tab()) },
    { kind: 'add-instance', ...site, type: declared(), name },
    { kind: 'add-port', ...site, direction: dice.pick(['inputs', 'supports']), type: declared() },
    { kind: 'add-property', ...site, name, type: maybe(phrase()), value: maybe(phrase()) },
    { kind: 'add-constraint', ...site, text: phrase() },
    { kind: 'connect', ...site, from: path(), to: path(), isChoice: maybe(true) },
    { kind: 'connect', ...site, from: path(), to: path(), isGuarded: true },
    { kind: 'reconnect', link: { ...statement(), link: 0 }, end: 'provider', to: path() },
    { kind: 'delete', items: [item(), item()] },
    { kind: 'delete', items: [{ ...statement(), link: dice.between(0, 2) }] },
    { kind: 'paste', ...site, text: phrase() },
    { kind: 'group', ...site, instances: [member().name, member().name], name },
    { kind: 'rename', item: item(), name: word() },
    { kind: 'set', item: dice.pick([member, declaration])(), part, text: phrase() },
    { kind: 'set-closed', component, isClosed: dice.chance(0.5) },
    { kind: 'rewrite', component, at: dice.between(0, 200), text: phrase() },
  ];
}
