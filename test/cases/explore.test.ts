import { describe } from 'vitest';
import { testCases } from './cases';

describe.each(['z3', 'cvc5', 'cvc4', 'z3-wasm'])('%s', (solver) => {
  testCases('explore', ['--solver', solver]);
});
