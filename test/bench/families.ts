// Models of the kinds that architects write, at any size. Each comes with and without a solution.
import { Random } from '../../src-main/analysis/generate/random';
import { total } from './measure';

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

const CPU = 'budget Cpu { property mips : integer additive; }';

/** Stages that each add to the latency of the stream that they pass on. */
export function pipeline(size, fits) {
  return `channel Stream { property fps; property latency; }
    component Source { outputs Stream out { fps = 30; latency = 0; } }
    component Stage {
      inputs Stream in; outputs Stream out { fps = in.fps; } quality power;
      configuration slow { out.latency = in.latency + 5; power = 1; }
      configuration fast { out.latency = in.latency + 2; power = 3; }
    }
    closed system S {
      component Source source; component Stage stages[${size}];
      source.out outputs to stages[0].in;
      forall i in stages: i > 0 => stages[i - 1].out outputs to stages[i].in;
      stages[${size - 1}].out.latency <= ${2 * size + (fits ? size : -1)};
    }`;
}

/** Parts that are all different, on one board. */
export function wide(size, fits) {
  const random = new Random(size);
  const loads = Array.from({ length: size }, () => random.between(10, 50));
  return `${CPU}
    component Board { supports Cpu cpu { mips = ${total(loads) + (fits ? 10 * size : -1)}; } }
    ${lines(
      size,
      (at) => `component P${at} {
        requires Cpu cpu; quality grade;
        configuration full { cpu.mips = ${loads[at] + random.between(5, 40)}; grade = 2; }
        configuration eco { cpu.mips = ${loads[at]}; grade = 1; }
      }`,
    )}
    closed system S {
      component Board board;
      ${lines(size, (at) => `component P${at} p${at}; p${at}.cpu runs on board.cpu;`)}
    }`;
}

export function array(size, fits) {
  return `${CPU}
    component Server { supports Cpu cpu { mips = ${3 * size + (fits ? size : -1)}; } }
    component Sensor {
      requires Cpu cpu; quality power : real;
      configuration full { cpu.mips = 8; power = 0.5; }
      configuration eco { cpu.mips = 3; power = 0.2; }
    }
    closed system S {
      component Server server; component Sensor sensors[${size}];
      sensors[...].cpu runs on server.cpu;
      quality power : real = sum(sensors[...].power);
      power <= ${size / 4};
    }`;
}

/** The root wires a port at the end of a long path. */
export function deepLinks(depth, fits) {
  const path = Array(depth).fill('inner').join('.');
  return `${CPU}
    component Board { supports Cpu cpu { mips = ${fits ? 20 : 19}; } }
    component Filler { quality q; configuration a { q = 1; } configuration b { q = 2; } }
    component L0 { requires Cpu cpu; configuration big { cpu.mips = 30; } configuration small { cpu.mips = 10; } }
    ${lines(depth, (at) => `component L${at + 1} { component L${at} inner; component Filler fillers[4]; }`)}
    closed system S {
      component Board board; component L${depth} left; component L${depth} right;
      left.${path}.cpu runs on board.cpu; right.${path}.cpu runs on board.cpu;
    }`;
}

export function products(size, fits) {
  return `component Core {
      property volts : real; property mhz; quality power : real = volts * volts * mhz / 1000;
      configuration high { volts = 1.2; mhz = 1500; }
      configuration mid { volts = 1; mhz = 1000; }
      configuration low { volts = 0.8; mhz = 500; }
    }
    system S {
      component Core cores[${size}];
      sum(cores[...].mhz) >= ${1000 * size};
      sum(cores[...].power) <= ${size} - ${fits ? 0 : 0.01};
    }`;
}

/** A tree of 2^depth leaves, whose masses add up. */
export function summedTree(depth, fits) {
  return `component L0 { quality mass; configuration steel { mass = 5; } configuration carbon { mass = 3; } }
    ${lines(depth, (at) => `component L${at + 1} { component L${at} a; component L${at} b; quality mass = a.mass + b.mass; }`)}
    system S { component L${depth} top; top.mass <= ${4n * 2n ** BigInt(depth) - (fits ? 7n : 2n ** BigInt(depth) + 1n)}; }`;
}

/** A tree of 2^depth leaves, which all get a rate from the root. */
export function parameterTree(depth, fits) {
  return `component L0 { parameter rate; configuration slow { rate in 1..10; } configuration fast { rate in 50..60; } }
    ${lines(depth, (at) => `component L${at + 1} { parameter rate; component L${at} a; component L${at} b; a.rate = rate; b.rate = rate; }`)}
    system S { component L${depth} top; top.rate = ${fits ? 55 : 30}; }`;
}

/** Tasks with two modes, of which the processors have room for only so many better ones. */
export function modesOnProcessors(size, fits) {
  return `${CPU}
    component Task {
      requires Cpu cpu; quality grade;
      configuration full { cpu.mips = 70; grade = 3; }
      configuration eco { cpu.mips = 30; grade = 1; }
    }
    component Processor { supports Cpu cpu { mips = 400; } }
    closed system S {
      component Task tasks[${8 * size}]; component Processor processors[${size}];
      forall t in tasks: exists p in processors: tasks[t].cpu runs on processors[p].cpu;
      sum(tasks[...].grade) >= ${fits ? 15 * size : 16 * size + 2};
    }`;
}

/** Racks that are all alike, each with a budget of its own, under a demand on their total. */
export function racks(size, fits) {
  return `${CPU}
    component Task {
      requires Cpu cpu; quality served = cpu.mips;
      configuration full { cpu.mips = 5; }
      configuration eco { cpu.mips = 2; }
    }
    component Board { supports Cpu cpu { mips = 400; } }
    component Rack {
      component Task tasks[100]; component Board board;
      tasks[...].cpu runs on board.cpu;
      quality served = sum(tasks[...].served);
    }
    closed system S {
      component Rack racks[${size}];
      sum(racks[...].served) >= ${fits ? 390 * size : 398 * size + 1};
    }`;
}

/** Parts that are all different and have nothing to do with one another. */
export function unrelated(size, fits) {
  return `${lines(size, (at) => `component P${at} { property x; configuration low { x = ${at % 9}; } configuration high { x >= 20; } }`)}
    system S {
      ${lines(size, (at) => `component P${at} p${at}; p${at}.x >= 10;`)}
      p${size >> 1}.x <= ${fits ? 20 : 19};
    }`;
}

/** The loads of 40 tasks and the capacities of 8 processors: 5% room, or one unit too little. */
export function mappingNumbers(seed, fits, tasks = 40, processors = 8) {
  const random = new Random(seed);
  const loads = Array.from({ length: tasks }, () => random.between(20, 200));
  const supply = fits ? Math.ceil(total(loads) * 1.05) : total(loads) - 1;
  const capacities = Array.from({ length: processors }, (_, at) =>
    Math.floor((supply + at) / processors),
  );
  return { loads, capacities };
}

export function mapping({ loads, capacities }) {
  return `${CPU}
    component Task { parameter load; requires Cpu cpu { mips = load; } }
    component Processor { parameter speed; supports Cpu cpu { mips = speed; } }
    closed system S {
      component Task tasks[${loads.length}]; component Processor processors[${capacities.length}];
      ${loads.map((load, at) => `tasks[${at}].load = ${load};`).join('\n')}
      ${capacities.map((speed, at) => `processors[${at}].speed = ${speed};`).join('\n')}
      forall t in tasks: exists p in processors: tasks[t].cpu runs on processors[p].cpu;
    }`;
}
