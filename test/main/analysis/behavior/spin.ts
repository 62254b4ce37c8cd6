import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * One process with one `d_step` for each way that an interaction can fire, so that an invalid end
 * state is a deadlock. `bad3` is asserted false for the goal numbered 3. It takes no broadcast,
 * and no division of negative numbers.
 */
export function promelaOf(system, goals) {
  const { automata, variables, interactions } = system;
  const outside = (at) => `next${at} < ${variables[at].low} || next${at} > ${variables[at].high}`;
  const assertions = (casesOf) =>
    goals.flatMap((goal, number) => {
      const cases = casesOf(goal);
      return cases.length > 0
        ? [`bad${number} = ${cases.join(' || ')}`, `assert(!bad${number})`]
        : [];
    });
  const nevers = assertions((goal) => goal.nevers?.map(({ predicate }) => textOf(predicate)) ?? []);

  const options = interactions.flatMap(({ parties, guard, updates }) =>
    waysOf(parties).map((way) => {
      const conditions = way.flatMap(({ automaton, edge }) => [
        textOf({ kind: 'at', automaton, locations: edge.from }),
        textOf(edge.guard),
      ]);
      const writes = [...updates, ...way.flatMap(({ edge }) => edge.updates)];
      const ranged = writes
        .map(({ variable }) => variable)
        .filter((at) => variables[at].type.range);
      const effect = [
        ...writes.map(({ variable }) => `v${variable} = next${variable}`),
        ...way.map(({ automaton, edge }) => `a${automaton} = ${edge.to}`),
        ...nevers,
      ];
      const body = [
        ...writes.map(({ variable, value }) => `next${variable} = ${textOf(value)}`),
        ...assertions((goal) => ranged.filter((at) => goal.variables?.has(at)).map(outside)),
        // A step out of range leads to no state.
        `if :: ${ranged.map(outside).join(' || ') || 0} -> skip :: else -> ${effect.join('; ')} fi`,
      ];
      return `  :: d_step { ${[...conditions, textOf(guard)].join(' && ')} -> ${body.join('; ')} }`;
    }),
  );
  const finished = automata.map(({ final }, automaton) =>
    textOf({ kind: 'at', automaton, locations: final }),
  );
  return [
    ...automata.map((_, at) => `byte a${at};`),
    ...variables.map(({ initial }, at) => `int v${at} = ${initial}; hidden int next${at};`),
    ...goals.flatMap(({ kind }, at) => (kind === 'deadlock' ? [] : `hidden byte bad${at};`)),
    'active proctype whole() {\n  do',
    ...options,
    `  :: ${finished.join(' && ')} -> break`,
    '  od\n}',
  ].join('\n');
}

/** Returns the path of the verifier. */
export function buildVerifier(promela, folder, flags) {
  writeFileSync(join(folder, 'model.pml'), promela);
  execFileSync('spin', ['-o2', '-a', 'model.pml'], { cwd: folder });
  execFileSync('gcc', ['-w', '-DSAFETY', ...flags, '-o', 'pan', 'pan.c'], { cwd: folder });
  return join(folder, 'pan');
}

export function readReport(output) {
  const isCutShort = /max search depth too small|out of memory|reached -DMEMLIM/.test(output);
  return {
    isCutShort,
    hasDeadlock: /pan:\d+: invalid end state/.test(output),
    violated: [...output.matchAll(/assertion violated +!\(bad(\d+)\)/g)].map(([, at]) => +at),
    states: Number(/(\S+) states, stored/.exec(output)?.[1]),
  };
}

function waysOf(parties) {
  return parties.reduce(
    (ways, { automaton, edges }) =>
      ways.flatMap((way) => edges.map((edge) => [...way, { automaton, edge }])),
    [[]],
  );
}

function textOf(formula) {
  const { kind } = formula;
  if (kind === 'constant') return `(${formula.value})`;
  if (kind === 'variable') return `v${formula.variable}`;
  if (kind === 'at')
    return `(${formula.locations.map((at) => `a${formula.automaton} == ${at}`).join(' || ') || 0})`;
  const operands = formula.operands.map(textOf);
  if (kind === 'not') return `(!${operands[0]})`;
  const operator = formula.relation ?? kind;
  return `(${operands.join(` ${{ all: '&&', any: '||', div: '/', '=': '==' }[operator] ?? operator} `)})`;
}
