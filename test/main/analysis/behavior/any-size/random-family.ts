import { Random } from '../../../../../src-main/analysis/generate/random';

/**
 * The text of a small system with a `[*]` array `p`. It may have a controller `c`, a second array
 * `q`, order, broadcasts, flags and counters. Many of its edges form a ladder whose rungs need a
 * partner, so that some `never`s fail only at larger sizes.
 */
export function randomFamily(seed: number): string {
  const random = new Random(seed);
  const either = (probability, text, otherwise = '') =>
    random.chance(probability) ? text : otherwise;
  const locations = ['a', 'b', 'c', 'd', 'e'].slice(0, random.between(3, 5));
  const relations = random.chance(0.4) ? ['!=', '<', '>'] : ['!='];
  const hasFlag = random.chance(0.3);
  const counter = either(0.5, random.pick(['0..2', '0..4', '0..40', 'integer']));
  const stamp = counter && either(0.3, counter);
  // The counter then follows the elements at this location, but for partners, receivers and steps.
  const counted = counter && either(0.4, random.pick(locations.slice(1)));
  const hasSecond = random.chance(0.15);

  const someLocations = () => random.sample(locations, random.between(1, 2)).join(' | ');
  const comparator = () => random.pick(['=', '!=', '<', '<=', '>', '>=']);
  const atom = (element) =>
    random.pick([
      () => `${element} at ${someLocations()}`,
      () => `not ${element} at ${someLocations()}`,
      ...(hasFlag ? [() => `${either(0.5, 'not ')}${element}.f`] : []),
      ...(stamp ? [() => `${element}.t ${comparator()} ${random.pick(['c.n', 'p[i].t', 1])}`] : []),
    ])();
  const quantified = (binder = 'k') => {
    const kind = random.pick(['forall', 'exists']);
    const array = hasSecond && random.chance(0.4) ? 'q' : 'p';
    const range = array === 'q' ? 'in q' : either(0.8, `${random.pick(relations)} i`, 'in p');
    const element = `${array}[${binder}]`;
    const more = binder === 'k' && random.chance(0.1) ? quantified('m') : atom(element);
    const tail = either(0.3, ` ${random.pick(['and', 'or', '=>'])} ${more}`);
    return `(${either(0.1, 'not ')}(${kind} ${binder} ${range}: ${atom(element)}${tail}))`;
  };
  const condition = () =>
    counter && random.chance(0.3) ? `c.n ${comparator()} ${random.between(0, 4)}` : quantified();

  const edges = [];
  const interactions = [];
  const addEdge = (event, from, to, keyword = 'on') => {
    const guard = hasFlag ? either(0.15, ` when ${either(0.5, 'not ')}f`) : '';
    const update = hasFlag ? either(0.3, ` do f := ${random.pick([true, false, 'not f'])}`) : '';
    edges.push(`${keyword} ${event}: ${from} -> ${to}${guard}${update};`);
    return event;
  };
  const addInteraction = (name, from, to, partnerAt) => {
    const parts = [`p[i].${addEdge(name, from, to)}`];
    let binders = 'i in p';
    const guards = random.chance(0.4) ? [condition()] : [];
    if (random.chance(0.35)) {
      const array = hasSecond ? random.pick(['p', 'q']) : 'p';
      binders = array === 'p' ? 'i, j in p' : 'i in p, j in q';
      const target = either(0.5, partnerAt, random.pick(locations));
      parts.push(`${array}[j].${addEdge(`${name}Partner`, partnerAt, target)}`);
      if (array === 'p' && relations.length > 1 && random.chance(0.3)) guards.push('j < i');
    } else if (random.chance(0.5)) {
      guards.push(`(exists k ${random.pick(relations)} i: p[k] at ${partnerAt})`);
    }
    const heard = random.chance(0.25)
      ? addEdge(`${name}Heard`, someLocations(), random.pick(locations))
      : '';
    const drift =
      counter && either(0.4, `c.n := ${random.pick(['c.n + 1', 'c.n + 1', 'c.n - 1', 0])}`);
    const change = Number(to === counted) - Number(from === counted);
    const updates = [
      counted ? change !== 0 && `c.n := c.n + ${change}` : drift,
      stamp && either(0.4, 'p[i].t := c.n'),
      counter && either(0.1, `c.g := ${quantified()}`),
    ].filter(Boolean);
    if (counter && random.chance(0.2)) parts.push(`c.${random.pick(['take', 'give'])}`);
    interactions.push(
      `interaction ${name}(${binders}): ${parts.join(', ')}` +
        (heard && ` broadcast ${hasSecond ? random.pick(['p', 'q']) : 'p'}.${heard}`) +
        (guards.length > 0 ? ` when ${guards.join(random.pick([' and ', ' and ', ' or ']))}` : '') +
        (updates.length > 0 ? ` do ${updates.join(', ')};` : ';'),
    );
  };

  locations
    .slice(1)
    .forEach((to, at) => addInteraction(`up${at}`, locations[at], to, locations[at]));
  for (let extra = random.between(0, 2); extra > 0; extra--) {
    const [from, to] = [someLocations(), random.pick(locations.slice(0, 2))];
    if (random.chance(0.5)) addEdge(`back${extra}`, from, to, 'step');
    else addInteraction(`back${extra}`, from, to, random.pick(locations));
  }

  const top = locations.at(-1);
  const nevers = [
    `never top(i in p): p[i] at ${top}${either(0.3, ` and ${condition()}`)};`,
    `never pair(i, j in p): p[i] at ${random.pick(locations.slice(1))} and ${atom('p[j]')};`,
    counter && `never count: c.n ${random.pick(['< 0', '> 3', '= 2 and c.g'])};`,
  ];
  return `
component P {
  behavior {
    location ${locations.join(', ')};
    ${hasFlag ? 'var f : boolean = false;' : ''} ${stamp && `var t : ${stamp} = 0;`}
    ${edges.join('\n    ')}
  }
}
component C {
  behavior {
    location free, held;
    var n : ${counter || 'integer'} = 0;
    var g : boolean = false;
    on take: free -> held;
    on give: held -> free;
  }
}
system S {
  component P p[*]; ${hasSecond ? 'component P q[*];' : ''} ${counter && 'component C c;'}
  ${[...interactions, ...nevers].join('\n  ')}
}`;
}
