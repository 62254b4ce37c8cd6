import { readFileSync } from 'node:fs';

const DINNER = readFileSync(
  new URL('../../resources/examples/philosophers.qrml', import.meta.url),
  'utf8',
);

/** The example at another size, with one of its two configurations as its only one. */
export function philosophers(seats, order, extra = '') {
  const [shared, ...configurations] = DINNER.split(/^ {2}configuration \w+ \{$/m);
  const [kept] = configurations[order === 'leftFirst' ? 0 : 1].split(/^ {2}\}$/m);
  return `${shared}${kept}${extra}}`
    .replace(/const seats = \d+/, `const seats = ${seats}`)
    .replace('system Dinner', 'system S');
}

/** One desk serves every pump. If it is `eager`, it takes a car's money while its pump is busy. */
export function gasStation(pumps, carsPerPump, desk, extra = '') {
  return `
    component Desk {
      behavior {
        location idle, paid, owing;
        var sales : integer = 0;
        var chosen : 0..${pumps - 1} = 0;
        on pay: idle -> paid;
        on arm: paid -> idle;
        on report: idle -> owing;
        on refund: owing -> idle do sales := sales + 1;
      }
    }
    component Pump {
      behavior {
        location off, armed, running, ended;
        on arm: off -> armed;
        on start: armed -> running;
        on stop: running -> ended;
        on report: ended -> off;
      }
    }
    component Car {
      behavior {
        location away, paid, filling, waiting;
        on pay: away -> paid;
        on start: paid -> filling;
        on stop: filling -> waiting;
        on refund: waiting -> away;
      }
    }
    system S {
      component Desk desk;
      component Pump pump[${pumps}];
      component Car car[${pumps * carsPerPump}];
      interaction pay(c in car): car[c].pay, desk.pay${desk === 'eager' ? '' : ` when pump[c div ${carsPerPump}] at off`}
        do desk.chosen := c div ${carsPerPump};
      interaction arm(k in pump): desk.arm, pump[k].arm when desk.chosen = k do desk.chosen := 0;
      interaction start(c in car): car[c].start, pump[c div ${carsPerPump}].start;
      interaction stop(c in car): car[c].stop, pump[c div ${carsPerPump}].stop;
      interaction report(k in pump): pump[k].report, desk.report;
      interaction refund(c in car): desk.refund, car[c].refund;
      ${extra}
    }`;
}

/** Pairs that each keep to Peterson's protocol, which no sum proves and traps do. */
export function petersonPairs(pairs, extra = '') {
  return `
    component Process {
      behavior {
        location idle, flagged, waiting, inside;
        step raise: idle -> flagged;
        on yield: flagged -> waiting;
        on enter: waiting -> inside;
        step leave: inside -> idle;
      }
    }
    component Turn { behavior { location ofA, ofB; on toA: ofA | ofB -> ofA; on toB: ofA | ofB -> ofB; } }
    component Pair {
      component Process a;
      component Process b;
      component Turn turn;
      interaction yieldA: a.yield, turn.toB;
      interaction yieldB: b.yield, turn.toA;
      interaction aloneA: a.enter when b at idle;
      interaction aloneB: b.enter when a at idle;
      interaction firstA: a.enter when turn at ofA;
      interaction firstB: b.enter when turn at ofB;
      never both: a at inside and b at inside;
    }
    system S { component Pair pairs[${pairs}]; ${extra} }`;
}
