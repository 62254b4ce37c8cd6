import { expect, test } from 'vitest';
import { defaultRoots } from '@core/model/model';
import { exactScript } from '../../../src-main/analysis/consistency/exact-script';
import { Dice } from '../../oracle/dice';
import { seedsOf } from '../../oracle/seeds';
import { compileText } from '../compile-text';
import { damaged, TEXTS } from './damage';

test('damaged text gives placed diagnostics, or a model that can be encoded', () => {
  const codes = new Set();
  for (const seed of seedsOf(1000)) {
    const dice = new Dice(seed);
    const text = damaged(dice.pick(TEXTS), dice);
    const compileAndEncode = () => {
      const { model, diagnostics, isValid } = compileText(text);
      for (const { code, message, fix, ...span } of diagnostics) {
        codes.add(code);
        expect(message).not.toMatch(/undefined|NaN|\[object/);
        for (const { from, to } of [span, ...(fix?.changes ?? [])]) {
          expect(0 <= from && from <= to && to <= text.length, message).toBe(true);
        }
      }
      for (const { name } of isValid ? defaultRoots(model) : [])
        exactScript([{ model, root: name, describe: () => '' }]);
    };
    expect.soft(compileAndEncode, `seed ${seed}`).not.toThrow();
  }
  expect(codes.size).toBeGreaterThan(10);
}, 1_800_000);

test('a text that was damaged and mended compiles as if it never had been', () => {
  const errorsIn = ({ diagnostics }) => diagnostics.map(({ code, from, to }) => [code, from, to]);
  for (const seed of seedsOf(200)) {
    const dice = new Dice(seed);
    const text = dice.pick(TEXTS);
    const fresh = compileText(text);
    const mended = compileText(text, compileText(damaged(text, dice), fresh));
    expect.soft(errorsIn(mended), `seed ${seed}`).toEqual(errorsIn(fresh));
  }
}, 1_800_000);
