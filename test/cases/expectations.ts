import { expect } from 'vitest';

/** What each `// expect WORD …` line demands. `root` is the first root; `marked` are lines. */
export const EXPECTATIONS = {
  verdict: (output, verdict) => expect(output.verdict).toBe(verdict),
  root: ({ roots }, name, verdict) =>
    expect(roots).toContainEqual(expect.objectContaining({ name, verdict })),
  configuration: ({ root }, path, name) => expect(at(root.configurations, path), path).toBe(name),
  value: ({ root }, path, text) => expect(at(root.values, path), path).toBe(inJson(text)),
  link: ({ root }, consumer, provider) =>
    expect(root.links.filter((link) => link.consumer === consumer)).toEqual([
      { consumer, provider },
    ]),
  open: ({ root }, ...paths) => expectSameItems(root.openNeeds, paths),

  error({ diagnostics, marked }, ...codes) {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    expectSameItems([...new Set(errors.map(({ code }) => code))], codes);
    for (const { line } of errors) expect(marked).toContain(line);
  },

  conflict({ root: { conflict }, marked }) {
    const lines = conflict.statements.map(({ line }) => line);
    expect(conflict.minimal).toBe(true);
    expectSameItems(lines, marked);
  },

  dead: ({ root }, path, ...names) => expectSameItems(root.configurations[path].dead, names),
  range: ({ root }, path, min, max) =>
    expect(root.ranges[path]).toMatchObject({ min: inJson(min), max: inJson(max) }),
  unbounded: ({ root }, ...texts) => expectSameItems(root.unbounded, texts),

  front({ root }, ...points) {
    const found = root.front.map(({ objectives }) => objectives.join());
    expect(root.complete).toBe(true);
    expectSameItems(found, points);
  },

  result: (output, kind, name, verdicts) =>
    expect(verdicts.split('|')).toContain(resultOf(output, kind, name).verdict),
  size: (output, kind, name, size) => expect(resultOf(output, kind, name).size).toBe(Number(size)),
  involved: (output, kind, name, ...names) =>
    expectSameItems(resultOf(output, kind, name).involved, names),
  steps: (output, kind, name, least) =>
    expect(resultOf(output, kind, name).trace.length).toBeGreaterThanOrEqual(Number(least)),
};

const at = (record, path) => (Object.hasOwn(record, path) ? record[path] : 'absent');

const expectSameItems = (found, wanted) => expect(found.toSorted()).toEqual(wanted.toSorted());

/** A result without a name is written `-`. */
const resultOf = ({ results }, kind, name) =>
  results.find((result) => result.kind === kind && (result.name || '-') === name);

function inJson(text) {
  const isPlain = ['true', 'false', 'null'].includes(text) || Number.isSafeInteger(Number(text));
  return isPlain ? JSON.parse(text) : text;
}
