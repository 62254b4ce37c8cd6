// A real Z3 behind a filter: `mock-solver.mjs BEHAVIOUR [SOCKET]`. A fault strikes at the first
// check after the word `trouble`, so that the solver passes for a good one until then.
import { spawn } from 'node:child_process';
import { readFileSync, writeSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [behaviour, socket] = process.argv.slice(2);
const say = (text) => process.stdout.write(text);

const FAULTS = {
  hang: () => {},
  // The socket closes when this process ends, however it ends.
  spin: () =>
    connect(socket, () => {
      for (;;);
    }),
  exit() {
    writeSync(2, 'out of memory\n');
    process.exit(7);
  },
  crash: () => process.kill(process.pid, 'SIGKILL'),
  flood: () => repeat('; thinking\n'),
  'flood-one-word': () => repeat('unsat'),
  'flood-brackets': () => repeat('('),
  garble: () => say('\u001b[2J\u0000\ufffdunsat\n'),
  'cut-short': () => process.stdout.write('uns', () => process.exit(0)),
  'error-then-unsat': () => say('(error "line 3: unknown constant")\nunsat\n'),
  'two-answers': () => say('unsat\nsat\n'),
  'other-values'() {
    say('sat\n');
    process.stdin.once('data', () => say('((y 1))\n'));
  },
  'give-up': () => say('unknown\n'),
};

/** What a solver that keeps to SMT-LIB 2.6 may refuse. */
const REFUSED = {
  'no-assumptions': /assum/,
  'no-scopes': /^\((push|pop|reset)/,
};

function repeat(text) {
  process.stdout.write(text.repeat(10_000), () => setImmediate(repeat, text));
}

function serve() {
  const program = join(import.meta.dirname, '../../../resources/solvers/z3/z3');
  const z3 = spawn(program, ['-in'], { stdio: ['pipe', 'pipe', 'ignore'] });
  // A liar answers `sat` rightly, but gives 7 for every number.
  const lie = (line) => say(`${line.replace(/ \d+\)/g, ' 7)')}\n`);
  if (behaviour === 'lies') createInterface({ input: z3.stdout }).on('line', lie);
  else z3.stdout.pipe(process.stdout);
  if (behaviour === 'says-success') z3.stdin.write('(set-option :print-success true)\n');
  if (behaviour === 'reads-to-the-end') return z3.stdin.end(readFileSync(0));

  let isInTrouble = false;
  createInterface({ input: process.stdin })
    .on('line', (line) => {
      isInTrouble ||= line.includes('trouble');
      if (isInTrouble && line.startsWith('(check-sat')) FAULTS[behaviour]();
      else if (REFUSED[behaviour]?.test(line)) say('unsupported\n');
      else if (behaviour === 'blames-nothing' && line.startsWith('(get-unsat')) say('()\n');
      else if (!isInTrouble) z3.stdin.write(`${line}\n`);
    })
    .on('close', () => z3.stdin.end());
}

if (behaviour === 'spin-at-once') FAULTS.spin();
else if (behaviour === 'always-unsat') say('unsat\n');
else serve();
