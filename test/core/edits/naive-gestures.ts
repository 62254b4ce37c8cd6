import { copyText } from '@core/edits/copy-paste';
import { pathOf } from '@core/model/expression';
import { pathText } from './naive-model';

/** Makes one random change to a naive model, and gives the gesture that should do the same. */
export function randomStep(model, random, compilation) {
  const { pick } = random;
  const owner = pick(model.filter(isComponent));
  const tab = pick([undefined, undefined, ...ofKind(owner.members, 'configuration')]);
  const visible = owner.members.filter((member) => !member.tab || member.tab === tab);
  const add = (member) => owner.members.push({ ...member, tab });
  const site = { component: owner.name, configuration: tab?.name };
  const name = random.freshName();
  const steps = Object.values(compilation ? { ...BUILDING, ...CHANGING } : BUILDING);
  return pick(steps)({ ...random, model, compilation, owner, tab, visible, add, site, name });
}

const BUILDING = {
  declare({ model, pick, name }) {
    const kind = pick(['component', 'channel', 'budget']);
    model.push({ kind, name, members: [] });
    return { kind: 'declare', what: kind, name };
  },
  configuration({ owner, name }) {
    owner.members.push({ kind: 'configuration', name, owner });
    return { kind: 'add-configuration', component: owner.name, name };
  },
  instance({ model, owner, pick, add, site, name }) {
    const type = pick(ofKind(model, 'component').filter((type) => !contains(type, owner)));
    if (!type) return;
    add({ kind: 'instance', name, type });
    return { kind: 'add-instance', ...site, type: type.name, name };
  },
  port({ model, pick, add, site, name }) {
    const type = pick(model.filter((declaration) => !isComponent(declaration)));
    const direction = pick(
      type.kind === 'budget' ? ['requires', 'supports'] : ['inputs', 'outputs'],
    );
    add({ kind: 'port', name, type, direction });
    return { kind: 'add-port', ...site, direction, type: type.name, name };
  },
  property({ pick, add, site, name }) {
    const parts = { name, type: pick([undefined, 'real']), value: pick([undefined, '3']) };
    add({ kind: 'property', ...parts });
    return { kind: 'add-property', ...site, ...parts };
  },
  bound({ visible, pick, add, site }) {
    const path = pick(pathsTo('property', visible));
    if (!path) return;
    add({ kind: 'bound', path, limit: '7' });
    return { kind: 'add-constraint', ...site, text: `${pathText(path, '...')} <= 7` };
  },
  connect,
  connectAgain: connect,
};

const CHANGING = {
  deleteMember({ model, owner, pick }) {
    const doomed = pick(owner.members.filter(({ name }) => name));
    if (!doomed) return;
    const isGone = (member) => member === doomed || member.tab === doomed;
    for (const declaration of model) {
      for (const link of ofKind(declaration.members, 'link')) {
        link.providers = link.providers.filter((path) => !path.some(isGone));
      }
      declaration.members = declaration.members.filter(
        (member) =>
          !isGone(member) &&
          member.providers?.length !== 0 &&
          !(member.path ?? member.consumer)?.some(isGone),
      );
    }
    return { kind: 'delete', items: [itemOf(owner, doomed)] };
  },
  deleteLink(step) {
    const { link, provider, item } = pickLink(step) ?? {};
    if (!link) return;
    link.providers = link.providers.filter((path) => path !== provider);
    step.owner.members = step.owner.members.filter((member) => member.providers?.length !== 0);
    return { kind: 'delete', items: [item] };
  },
  reconnect(step) {
    const { link, provider, item } = pickLink(step) ?? {};
    const other = link && step.pick(providersFor(link.consumer, step));
    if (!other) return;
    link.providers = link.providers.map((path) => (path === provider ? other : path));
    return { kind: 'reconnect', link: item, end: 'provider', to: pathText(other, '0') };
  },
  rename({ model, owner, pick, name }) {
    const thing = pick([pick(model), ...owner.members.filter(({ name }) => name)]);
    const item = thing.members ? { kind: 'declaration', name: thing.name } : itemOf(owner, thing);
    thing.name = name;
    return { kind: 'rename', item, name };
  },
  setPart({ owner, pick }) {
    const property = pick(ofKind(owner.members, 'property'));
    if (!property) return;
    const [part, text] = pick([
      ['type', 'real'],
      ['type', ''],
      ['value', '4'],
      ['value', ''],
    ]);
    property[part] = text;
    return { kind: 'set', item: itemOf(owner, property), part, text };
  },
  resize({ owner, pick }) {
    const chooses = (instance) =>
      owner.members.some((link) => link.providers?.length > 1 && link.consumer[0] === instance);
    const instance = pick(ofKind(owner.members, 'instance').filter((one) => !chooses(one)));
    if (!instance) return;
    instance.size = pick(['', '2', '3']);
    return { kind: 'set', item: itemOf(owner, instance), part: 'size', text: instance.size };
  },
  paste({ owner, tab, chance, compilation, site, add }) {
    const own = owner.members.filter((member) => member.tab === tab);
    const chosen = ofKind(own, 'instance').filter(() => chance(0.7));
    if (chosen.length === 0) return;
    const copies = new Map();
    const text = copyText(
      compilation,
      chosen.map((member) => itemOf(owner, member)),
    );
    for (const original of chosen) {
      const stem = original.name.replace(/\d+$/, '');
      let number = 2;
      while (owner.members.some(({ name }) => name === stem + number)) number++;
      add({ ...original, name: stem + number });
      copies.set(original, owner.members.at(-1));
    }
    const copy = ([first, ...rest]) => [copies.get(first), ...rest];
    for (const member of own) {
      const { path, consumer, providers } = member;
      if (path && copies.has(path[0])) add({ ...member, path: copy(path) });
      if (consumer && [consumer, ...providers].every(([first]) => copies.has(first))) {
        add({ ...member, consumer: copy(consumer), providers: providers.map(copy) });
      }
    }
    return { kind: 'paste', ...site, text };
  },
};

function connect(step) {
  const { owner, tab, visible, pick, chance, add, site } = step;
  const consumers = pathsTo('port', visible).filter(isConsumer);
  const consumer = pick(consumers.filter((path) => providersFor(path, step).length > 0));
  if (!consumer) return;
  const provider = pick(providersFor(consumer, step));
  const rivals = ofKind(owner.members, 'link').filter(
    (link) => link.tab === tab && isSame(link.consumer, consumer),
  );
  const isChoice = rivals.length === 1 && !consumer[0].size && chance(0.8);
  if (isChoice) rivals[0].providers.push(provider);
  else add({ kind: 'link', consumer, providers: [provider] });
  const ends = [pathText(consumer, '...'), pathText(provider, '0')];
  const [from, to] = chance(0.5) ? ends : ends.reverse();
  return { kind: 'connect', ...site, from, to, isChoice };
}

function providersFor(consumer, { owner, visible }) {
  const taken = ofKind(owner.members, 'link')
    .filter((link) => isSame(link.consumer, consumer))
    .flatMap((link) => link.providers);
  return pathsTo('port', visible).filter(
    (path) =>
      !isConsumer(path) &&
      path.at(-1).type === consumer.at(-1).type &&
      !taken.some((other) => isSame(path, other)),
  );
}

function pickLink({ owner, tab, pick, compilation, site }) {
  const link = pick(ofKind(owner.members, 'link').filter((member) => member.tab === tab));
  if (!link) return undefined;
  const provider = pick(link.providers);
  const { shared, configurations } = compilation.model.components.get(owner.name);
  const { statements } = tab ? configurations.find(({ name }) => name === tab.name) : shared;
  const isIt = (one) =>
    pathOf(one.consumer) === pathText(link.consumer, '0') &&
    pathOf(one.provider) === pathText(provider, '0');
  const statement = statements.findIndex(({ links }) => links.some(isIt));
  const item = {
    kind: 'statement',
    ...site,
    statement,
    link: statements[statement].links.findIndex(isIt),
  };
  return { link, provider, item };
}

function pathsTo(kind, members) {
  const inside = ofKind(members, 'instance').flatMap((instance) =>
    ofKind(instance.type.members, kind).map((member) => [instance, member]),
  );
  return [...ofKind(members, kind).map((member) => [member]), ...inside];
}

function itemOf(owner, { kind, name, tab }) {
  if (kind === 'configuration') return { kind, component: owner.name, name };
  return { kind: 'member', component: owner.name, configuration: tab?.name, name };
}

const ofKind = (items, kind) => items.filter((item) => item.kind === kind);
const isComponent = ({ kind }) => kind === 'component' || kind === 'system';
const isConsumer = (path) =>
  ['inputs', 'requires'].includes(path.at(-1).direction) === path.length > 1;
const isSame = (a, b) => a.length === b.length && a.every((member, at) => member === b[at]);
const contains = (outer, inner) =>
  outer === inner || ofKind(outer.members, 'instance').some(({ type }) => contains(type, inner));
