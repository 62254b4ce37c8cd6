import { TRUE } from '@core/model/expression';
import type { Timed } from '../../analysis/requirements/requirement-set';
import type { Template } from './template';
import { comment, type Vocabulary, wholeNumber } from './vocabulary';

/** Once in each unit of time it lets every controller choose, and then every requirement look. */
export function ticker(signalCount: number): Template {
  return {
    name: 'Ticker',
    declaration: 'clock elapsed;',
    locations: [
      { name: 'Choosing', x: 0, y: 0, kind: 'urgent' },
      { name: 'Waiting', x: 300, y: 0, invariant: 'elapsed <= 1' },
    ],
    edges: [
      {
        source: 'Choosing',
        target: 'Waiting',
        guard: `turn == ${signalCount}`,
        synchronisation: 'sample!',
        nails: [[120, -70]],
      },
      {
        source: 'Waiting',
        target: 'Choosing',
        guard: 'elapsed == 1',
        assignment: 'elapsed = 0, turn = 0',
        nails: [[120, 70]],
      },
    ],
  };
}

/** The controllers take turns, which spares UPPAAL their interleavings. */
export function controller(signal: string, turn: number, words: Vocabulary): Template {
  const { range, assignment } = words.choiceOf(signal, 'choice');
  const labels = {
    select: `choice : ${range}`,
    guard: `turn == ${turn}`,
    assignment: `${assignment}, turn++`,
  };
  return {
    name: words.name('C', signal),
    declaration: comment(`Chooses ${signal} freely at each tick.`),
    locations: [{ name: 'Initial', x: 0, y: 0 }],
    edges: [
      {
        source: 'Initial',
        target: 'Initial',
        ...labels,
        nails: [
          [100, -30],
          [100, 30],
        ],
      },
    ],
  };
}

/** It gets to `Active` once it is met for its own sake, and goes on watching there. */
export function requirementAutomaton(
  name: string,
  source: string,
  requirement: Timed,
  words: Vocabulary,
): Template {
  const looks = { synchronisation: 'sample?', assignment: 'observe()' };
  return {
    name,
    declaration: [
      comment(source),
      'bool legal = true;',
      'bool met = false;',
      ...observer(requirement, words),
    ].join('\n'),
    locations: [
      { name: 'Initial', x: 0, y: 0 },
      { name: 'Intermediate', x: 250, y: 0, invariant: 'legal', kind: 'committed' },
      { name: 'Inactive', x: 250, y: 200 },
      { name: 'Active', x: 500, y: 0, invariant: 'legal' },
    ],
    edges: [
      { source: 'Initial', target: 'Intermediate', ...looks, nails: [[80, 0]] },
      { source: 'Intermediate', target: 'Inactive', guard: '!met', nails: [[310, 100]] },
      { source: 'Inactive', target: 'Intermediate', ...looks, nails: [[160, 100]] },
      { source: 'Intermediate', target: 'Active', guard: 'met', nails: [[370, 0]] },
      {
        source: 'Active',
        target: 'Active',
        ...looks,
        nails: [
          [600, -30],
          [600, 30],
        ],
      },
    ],
  };
}

function observer(requirement: Timed, words: Vocabulary): string[] {
  const { trigger = TRUE, response, release, within } = requirement;
  const [held, window] = [requirement.held, within ?? requirement.lasting].map(wholeNumber);
  const parts = [
    `bool trigger = ${words.text(trigger)};`,
    `bool response = ${words.text(response)};`,
  ];
  const observe = (...lines: string[]): string[] => [
    '',
    'void observe() {',
    ...[...parts, ...lines].map((line) => `  ${line}`),
    '}',
  ];
  if (within !== undefined) {
    return [
      `int[0,${window}] waited;`,
      ...observe(
        'bool awaited = trigger || waited > 0;',
        `legal = !awaited || response || waited < ${window};`,
        'met = met || (awaited && response);',
        'waited = (awaited && !response && legal) ? waited + 1 : 0;',
      ),
    ];
  }
  return [
    `int[0,${held}] held;`,
    `int[0,${window}] left;`,
    ...observe(
      `bool released = ${words.text(release)};`,
      `bool fires = trigger && held == ${held};`,
      'legal = !(fires || left > 0) || response || released;',
      'met = met || fires;',
      'held = !trigger ? 0 : (fires ? held : held + 1);',
      `left = released ? 0 : (fires ? ${window} : (left > 0 ? left - 1 : 0));`,
    ),
  ];
}
