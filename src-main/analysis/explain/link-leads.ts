import { groupBy } from '@core/group-by';
import {
  type Expression,
  fieldKey,
  type LinkExpression,
  pathOf,
  type Place,
} from '@core/model/expression';
import type { PortType } from '@core/model/model';
import { compareValues, isEnumeration, isNumeric, type ValueType } from '@core/model/value-type';
import { listed } from '@core/text/listed';
import type { Solutions } from '../explore/solutions';
import { boundText, clashOf, fewValuesOf, valueTexts } from './clash';
import { type Clause, hasStatement } from './clauses';
import { type Evidence, LAST_RESORT, type Lead, type Premise, premiseOf } from './lead';
import { fromRoot } from './map-expression';
import type { Overdraft } from './overdrafts';
import { distinct } from './pools';
import { pathAlong } from './whereabouts';

/** A consumer that must be linked to one of some providers, seen from the root. */
interface Demand {
  readonly clause: Clause;
  readonly premise?: Premise;
  readonly type: PortType;
  readonly consumer: Place;
  readonly providers: readonly Place[];
  readonly isChoice: boolean;
  readonly isDelegation: boolean;
}

const MOST_DEMANDS = 500;
/** Along a longer chain, what is demanded at its end says more than any one link. */
const MOST_CHANNELS = 8;

/** Leads that set what consumers need against what their providers offer. */
export function linkLeads(evidence: Evidence): Lead[] {
  const demands = demandsIn(evidence).slice(0, MOST_DEMANDS);
  const pools = groupBy(
    demands,
    ({ providers, premise }) => `${providers.map(pathOf).sort()} ${premise?.text}`,
  );
  // Where several budgets take part, none of them is the heart of the matter.
  const budgets = [...pools.values()].filter((pool) => !pool.every((one) => one.isDelegation));
  const budgetRank = budgets.filter(([first]) => first!.type.kind !== 'channel').length > 1 ? 4 : 0;
  const channelRank = pools.size > MOST_CHANNELS ? 4 : 1;
  return [...pools].flatMap(([poolName, pool]) => {
    const { type, providers, premise } = pool[0]!;
    const offered = new Set(providers.map(pathOf));
    const drawing = demands.filter(
      (other) =>
        (!other.premise || other.premise.text === premise?.text) &&
        other.providers.every((provider) => offered.has(pathOf(provider))),
    );
    return [...type.fields].flatMap(([name, fieldType]) => {
      const field = new Field(evidence, type, name, fieldType);
      const isAdditive = fieldType.ordering === 'additive';
      const parties = isAdditive ? [drawing] : pool.map((demand) => [demand]);
      return parties.map((party): Lead => ({
        topic: `${poolName} ${name} ${isAdditive ? '' : pathOf(party[0]!.consumer)}`,
        aside: party.map(({ clause }) => clause),
        subjects: [...party.map(({ consumer }) => consumer), ...providers].map((port) =>
          field.at(port),
        ),
        premise,
        rank: party.every(({ isDelegation }) => isDelegation)
          ? LAST_RESORT
          : type.kind === 'channel'
            ? channelRank
            : budgetRank,
        standsAlone:
          type.kind === 'channel' && budgets.some(([first]) => first!.type.kind !== 'channel'),
        follow: (rest) => field.clash(rest, party, providers),
      }));
    });
  });
}

export function overdraftFinding(evidence: Evidence, overdraft: Overdraft): string {
  const { portType, field, consumers, providers, need, offer } = overdraft;
  const type = evidence.model.portTypes.get(portType)!;
  const [takers, givers] = [consumers, providers].map((ports) => {
    const paths = ports.map((port) => nameOf(evidence, type, port));
    // An array with a plural for its name reads as one.
    const arrays = new Set(paths.map((path) => path.replace(/\[\d+\]$/, '[')));
    const array = paths.length > 1 && arrays.size === 1 && /^([^.]*s)\[$/.exec([...arrays][0]!);
    return array ? `the ${paths.length.toLocaleString('en')} ${array[1]}` : listed(paths);
  });
  const needed = boundText({ ...need, goal: 'minimize', isOpen: false });
  const offered = boundText({ value: offer, goal: 'maximize', isOpen: false, isFixed: false });
  const [verb, together] = providers.length > 1 ? ['offer', ' together'] : ['offers', ''];
  return `${takers!.replace(/^the /, 'The ')} need ${needed} ${field || portType}; ${givers} ${verb} ${offered}${together}.`;
}

function demandsIn(evidence: Evidence): Demand[] {
  const { model, clauses, whereabouts } = evidence;
  return clauses.filter(hasStatement).flatMap((clause) => {
    const [way] = clause.statement.links.length > 0 ? whereabouts.involved(clause.owner) : [];
    if (!way) return [];
    const links = clause.statement.links.map((link) => fromRoot(way, link) as LinkExpression);
    const choices = groupBy(links, (link) => (link.isChoice ? pathOf(link.consumer) : link));
    return [...choices.values()].map((options) => {
      const { consumer, provider, portType, isChoice } = options[0]!;
      return {
        clause,
        premise: premiseOf(evidence, clause, way),
        type: model.portTypes.get(portType)!,
        consumer,
        providers: distinct(options.map((option) => option.provider)),
        isChoice,
        isDelegation: [consumer, provider].some(({ steps }) => steps.length === way.length),
      };
    });
  });
}

class Field {
  constructor(
    private readonly evidence: Evidence,
    private readonly portType: PortType,
    private readonly name: string,
    private readonly type: ValueType,
  ) {}

  async clash(
    rest: Solutions,
    party: readonly Demand[],
    providers: readonly Place[],
  ): Promise<string | undefined> {
    const { ordering, sort } = this.type;
    const consumers = distinct(party.map(({ consumer }) => consumer));
    const need = `${this.who(consumers)} ${consumers.length > 1 ? 'need' : 'needs'}`;
    const verb = this.portType.kind === 'channel' ? 'give' : 'offer';
    const offer = `${this.who(providers)} ${verb}${providers.length > 1 ? '' : 's'}`;
    const label = this.name || this.portType.name;

    const needed = this.total(consumers, party);
    const directions = isNumeric(sort) ? DIRECTIONS[ordering] : [];
    for (const isShort of ordering === '=' && providers.length > 1 ? [] : directions) {
      const kind = ordering === 'additive' ? 'sum' : isShort ? 'max' : 'min';
      const offered: Expression = { kind, sort, operands: providers.map((at) => this.at(at)) };
      const [low, high] = isShort ? [needed, offered] : [offered, needed];
      const clash = await clashOf(rest, low, '<=', high);
      if (!clash) continue;
      if (clash.kind === 'gap')
        return `${need} ${boundText(clash.gap)} ${label} ${isShort ? 'more' : 'less'} than ${offer}`;
      const [wanted, best] = isShort ? [clash.floor, clash.ceiling] : [clash.ceiling, clash.floor];
      if (ordering === '=')
        return `${need} ${label} to be ${boundText(wanted)}; ${offer} ${boundText(best)}`;
      const together = kind === 'sum' && providers.length > 1 ? ' together' : '';
      const amount = isShort
        ? `${boundText(wanted)} ${label}`
        : `${label} of ${boundText({ ...wanted, isFixed: false })}`;
      return `${need} ${amount}; ${offer} ${boundText({ ...best, isFixed: false })}${together}`;
    }
    if (ordering === 'additive' || providers.length > 1) return undefined;

    const wanted = await fewValuesOf(rest, needed);
    const given = wanted?.length ? await fewValuesOf(rest, this.at(providers[0]!)) : undefined;
    const enumeration = isEnumeration(sort) ? sort : undefined;
    const canMeet = given?.some((right) =>
      wanted!.some((left) => compareValues(left, ordering, right, enumeration)),
    );
    if (!given?.length || canMeet) return undefined;
    const [left, right] = [wanted!, given].map((values) => listed(valueTexts(values), 'or'));
    return `${need} ${label} to be ${left}; ${offer} ${right}`;
  }

  /** A consumer that is linked by choice may be absent, and then draws nothing. */
  private total(consumers: readonly Place[], party: readonly Demand[]): Expression {
    const { sort, ordering } = this.type;
    const operands = consumers.map((place): Expression => {
      const mayLack = party.some(({ consumer, isChoice }) => consumer === place && isChoice);
      const value = this.at(place);
      return mayLack && ordering === 'additive' ? { kind: 'sum', sort, operands: [value] } : value;
    });
    if (operands.length === 1) return operands[0]!;
    return { kind: 'arithmetic', sort, operators: operands.slice(1).map(() => '+'), operands };
  }

  at(port: Place): Expression {
    return { ...port, kind: 'value', sort: this.type.sort, key: fieldKey(port.key, this.name) };
  }

  private who(ports: readonly Place[]): string {
    return listed(ports.map((port) => nameOf(this.evidence, this.portType, port)));
  }
}

/** An instance stands for its port, unless it has several of this type. */
function nameOf({ model, root }: Evidence, type: PortType, port: Place): string {
  const { members } = model.components.get(port.steps.at(-1)?.component ?? root)!;
  const alike = [...members.values()].filter(
    (member) => member.kind === 'port' && member.portType === type.name,
  );
  const isOnly = alike.length === 1 && port.key === port.member;
  return isOnly ? pathAlong(port.steps) || root : pathOf(port);
}

/** Whether the provider may fall short of the consumer, overshoot it, or both. */
const DIRECTIONS: Record<ValueType['ordering'], readonly boolean[]> = {
  additive: [true],
  '<=': [true],
  '>=': [false],
  '=': [true, false],
};
