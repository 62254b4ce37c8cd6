import { expect, test } from 'vitest';
import { compileText, fixed } from '../compile-text';

const CLEAN = `\
const share = 0.5;
typedef Grade enumeration {low, high} ordered by low < high;
budget Cpu {
  property mips : real additive;
}
component Task {
  requires Cpu cpu { mips = 2.5 };
  quality codec = "raw";
  configuration eco {
    quality grade : Grade = low;
  }
  configuration full {
    outputs Video out;
  }
}
channel Video { property fps; }
closed system Rig {
  component Task tasks[2];
  requires Cpu cpu;
  forall i in tasks: tasks[i].cpu runs on cpu;
  constraint cheap: tasks[0] configured as eco or not cpu.mips > 1.5;
  minimize sum(tasks[...].cpu.mips) * 0.75;
}
`;

const errorsIn = (text) =>
  compileText(text).diagnostics.filter(({ severity }) => severity === 'error');

/** The text with one match changed, for each match. */
function slips(pattern, change) {
  return [...CLEAN.matchAll(pattern)].map(({ 0: found, index }) => ({
    place: `${found.trim()} at ${index}`,
    text: CLEAN.slice(0, index) + change(found) + CLEAN.slice(index + found.length),
  }));
}

const KEYWORD =
  /\b(const|typedef|enumeration|ordered|by|budget|property|real|additive|component|requires|quality|configuration|outputs|channel|closed|system|forall|in|runs|on|constraint|configured|as|or|not|minimize|sum)\b/g;

test('the clean text has no error', () => expect(errorsIn(CLEAN)).toEqual([]));

test.each([
  ...slips(/"raw"/g, () => '“raw”').map((slip) => ({ ...slip, cause: /straight double quotes/ })),
  ...slips(/"raw"/g, () => '‘raw’').map((slip) => ({ ...slip, cause: /straight double quotes/ })),
  ...slips(/^const/g, (word) => `\u202a${word}`).map((slip) => ({ ...slip, cause: /U\+202A/ })),
  ...slips(/(?<=\d)\.(?=\d)/g, () => ',').map((slip) => ({ ...slip, cause: /decimal point/ })),
  ...[(word) => word.toUpperCase(), (word) => word[0].toUpperCase() + word.slice(1)]
    .flatMap((miscase) => slips(KEYWORD, miscase))
    .map((slip) => ({ ...slip, cause: /lower case|Did you mean/ })),
])('a slip in $place is named, and its fix restores the text', ({ text, cause }) => {
  expect(errorsIn(text).map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
  expect(fixed(text)).toBe(CLEAN);
});

test.each(slips(/[{}]/g, () => ''))('a missing $place is named, with a fix', ({ text }) => {
  const [first] = errorsIn(text);
  expect(first.message).toMatch(/'[{}]'/);
  expect(fixed(text).replace(/\s/g, '')).toBe(CLEAN.replace(/\s/g, ''));
});

test.each(['additive', 'ordered by <='])("'%s' without a type asks for one", (order) => {
  const text = `budget Cpu { property mips ${order}; }`;
  expect(errorsIn(text).map(({ message }) => message)).toEqual([
    expect.stringContaining('follows a type'),
  ]);
  expect(fixed(text)).toBe(`budget Cpu { property mips : integer ${order}; }`);
});
