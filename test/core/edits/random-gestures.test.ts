import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf, textOf } from '@core/edits/block';
import { planEdit } from '@core/edits/plan-edit';
import { pathOf } from '@core/model/expression';
import { applyEdits } from '@core/text/apply-edits';
import { compileText, ENTRY } from '../compile-text';
import { randomStep } from './naive-gestures';
import { oddStyle, print } from './naive-model';

const RUNS = { seed: 3, numRuns: Number(process.env.RUNS ?? 30), endOnFailure: true };
const ONLY_ADD = /^(declare|add-.*|connect|paste)$/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

test('random gestures on oddly written models do what is meant, and touch nothing else', () => {
  const kinds = new Set();
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
    const { model, random, ...start } = randomModel(numbers);
    let before = start.compilation;
    for (let step = 0; step < 25; step++) {
      const gesture = randomStep(model, random, before);
      if (!gesture) continue;
      kinds.add(gesture.kind);
      const { after, edits, context } = perform(before, gesture);
      expect(meaningOf(after), context).toEqual(meaningOf(compileText(print(model))));
      expectRestUntouched(before, after, context);
      if (ONLY_ADD.test(gesture.kind)) {
        const removed = edits.map(({ from, to }) => textIn(before).slice(from, to));
        expect(removed.join('').trim(), context).toBe('');
      }
      before = after;
    }
  });
  fc.assert(property, RUNS);
  expect(kinds.size).toBe(12);
}, 600_000);

test('grouping random instances keeps every comment, and links the same ports end to end', () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
    const { model, random, compilation: before } = randomModel(numbers);
    for (const { name: component, members } of model) {
      const shared = members.filter(({ kind, tab }) => kind === 'instance' && !tab);
      const instances = shared.filter(() => random.chance(0.6)).map(({ name }) => name);
      if (instances.length === 0) continue;
      const { after, context } = perform(before, {
        kind: 'group',
        component,
        instances,
        name: 'G',
      });
      expect(commentsIn(textIn(after)), context).toEqual(commentsIn(textIn(before)));
      expect(linksThroughGroup(after, component), context).toEqual(
        linksOf(before, component).sort(),
      );
    }
  });
  fc.assert(property, RUNS);
}, 600_000);

function randomModel(numbers) {
  const below = (limit) => numbers.next().value % limit;
  let names = 0;
  const random = {
    pick: (items) => items[below(items.length)],
    chance: (probability) => below(100) < 100 * probability,
    // `do` and `when` carry on the line above; names that only start like them must not.
    freshName: () => `${random.pick(['n', 'é', 'do_', 'when', '__proto__'])}${++names}x`,
  };
  const kinds = ['channel', 'budget', 'component', 'component', 'system'];
  const model = kinds.map((kind) => ({ kind, name: random.freshName(), members: [] }));
  for (let step = below(120); step > 0; step--) randomStep(model, random);
  const compilation = compileText(print(model, oddStyle(random)));
  expect(errorsIn(compilation), textIn(compilation)).toEqual([]);
  return { model, random, compilation };
}

function perform(before, gesture) {
  const { edits, refusal } = planEdit(before, gesture);
  const asked = `${textIn(before)}\n${JSON.stringify(gesture)}`;
  expect(refusal, asked).toBeUndefined();
  const after = compileText(applyEdits(textIn(before), edits));
  const context = `${asked}\n${JSON.stringify(edits)}`;
  expect(errorsIn(after), context).toEqual([]);
  return { after, edits, context };
}

/** A member that still says the same has the same bytes, and no comment outside a changed one goes. */
function expectRestUntouched(before, after, context) {
  const tokensOf = (text) => text.replace(COMMENT, '').replace(/[\s;]/g, '');
  const kept = new Map();
  for (const text of writtenMembers(after))
    kept.set(tokensOf(text), [...(kept.get(tokensOf(text)) ?? []), text]);

  let outside = textIn(before);
  const all = writtenMembers(before);
  for (const text of all) {
    const twins = all.filter((other) => tokensOf(other) === tokensOf(text));
    const survivors = kept.get(tokensOf(text)) ?? [];
    if (survivors.length < twins.length) outside = outside.replace(text, '');
    else
      expect(
        survivors.some((now) => now === text || now === `${text};`),
        `${context}\n${text}`,
      ).toBe(true);
  }
  for (const text of writtenMembers(before, true)) {
    const [header] = tokensOf(text).split('{');
    if (!writtenMembers(after, true).some((now) => tokensOf(now).startsWith(`${header}{`))) {
      commentsIn(text).forEach((comment) => (outside = outside.replace(comment, '')));
    }
  }
  expect(commentsIn(textIn(after)), context).toEqual(expect.arrayContaining(commentsIn(outside)));
}

function writtenMembers(compilation, areConfigurations = false) {
  return [...compilation.model.origins.keys()]
    .flatMap((name) => blocksOf(compilation, name))
    .flatMap((block) =>
      block.body.members
        .filter(({ kind }) => (kind === 'configuration') === areConfigurations)
        .map((member) => textOf(block, member)),
    );
}

/** The checked model without its spans and its order. */
function meaningOf({ model }) {
  const json = (value) =>
    JSON.stringify(value, (key, part) => {
      if (['span', 'presence', 'alternatives', 'links'].includes(key)) return undefined;
      return typeof part === 'bigint' ? String(part) : part;
    });
  const lines = [...model.portTypes.values()].map(json);
  for (const { name, shared, configurations } of model.components.values()) {
    for (const body of [shared, ...configurations]) {
      const parts = ['', ...body.declarations, ...body.statements];
      lines.push(...parts.map((part) => `${name} ${body.name} ${json(part)}`));
    }
  }
  return lines.sort();
}

function linksOf({ model }, name) {
  const { shared, configurations } = model.components.get(name);
  return [shared, ...configurations]
    .flatMap(({ statements }) => statements.flatMap(({ links }) => links))
    .map(({ consumer, provider, isChoice }) => [pathOf(consumer), pathOf(provider), isChoice]);
}

function linksThroughGroup(compilation, name) {
  const inner = linksOf(compilation, 'G');
  const isOnFrame = (path) => !path.includes('.');
  const behind = (path) => {
    if (!path.startsWith('g.')) return path;
    const rest = path.slice(2);
    return isOnFrame(rest)
      ? inner.find((link) => link.includes(rest)).find((end) => end !== rest)
      : rest;
  };
  return [
    ...linksOf(compilation, name).map(([consumer, provider, isChoice]) => [
      behind(consumer),
      behind(provider),
      isChoice,
    ]),
    ...inner.filter(([consumer, provider]) => !isOnFrame(consumer) && !isOnFrame(provider)),
  ].sort();
}

const textIn = ({ files }) => files.get(ENTRY).text;
const errorsIn = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error');
const commentsIn = (text) => (text.match(/\bc\d+\b/g) ?? []).sort();
