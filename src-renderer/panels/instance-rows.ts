import { pathTo } from '@core/contract/instance-path';
import type { InstanceState, SolutionLevel } from '@core/contract/solution';
import {
  isPresentIn,
  type Component,
  type MemberDeclaration,
  type Model,
  type Subcomponent,
} from '@core/model/model';
import { alternativeIn, subcomponentsOf, type Descent } from '../workspace/trail';

/** A longer array shows this many elements, and then a row that shows more. */
export const ELEMENTS_AT_ONCE = 200;

export interface InstanceRow {
  readonly path: string;
  /** For the root, its name. */
  readonly step: string;
  readonly component: Component;
  readonly parent?: InstanceRow;
  readonly member?: Subcomponent;
  readonly index?: number;
  readonly depth: number;
  readonly hasParts: boolean;
  readonly isExpanded: boolean;
  readonly state?: InstanceState;
  /** The solution elects a configuration without it. */
  readonly isAbsent: boolean;
  /** Set on the row that stands for this many further elements of an array. */
  readonly more?: number;
}

export interface Unfolding {
  isExpanded(path: string): boolean;
  /** How many elements of the array at this path are shown. */
  shownOf(path: string): number;
  levelAt(path: string): SolutionLevel | undefined;
}

type Position = Omit<InstanceRow, 'hasParts' | 'isExpanded'>;

/** The instance tree in reading order, unfolded only where it is expanded. */
export function instanceRows(model: Model, root: Component, unfolding: Unfolding): InstanceRow[] {
  const rows: InstanceRow[] = [];

  function add(position: Position): void {
    const members = subcomponentsOf(position.component).filter(({ size }) => size !== 0);
    const hasParts = members.length > 0 && !position.more;
    const row = {
      ...position,
      hasParts,
      isExpanded: hasParts && unfolding.isExpanded(position.path),
    };
    rows.push(row);
    if (!row.isExpanded) return;
    const states = new Map(row.state && unfolding.levelAt(row.path)?.children);
    for (const member of members) addMember(row, member, states);
  }

  function addMember(
    parent: InstanceRow,
    member: Subcomponent,
    states: Map<string, InstanceState>,
  ): void {
    const elected = parent.component.configurations.findIndex(
      ({ name }) => name === parent.state?.configuration,
    );
    const component = model.components.get(alternativeIn(member, elected));
    if (!component) return;
    const isAbsent = parent.isAbsent || (elected >= 0 && !isPresentIn(member.presence, elected));
    const common = { component, parent, member, isAbsent, depth: parent.depth + 1 };
    const arrayPath = pathTo(parent.path, member.name);
    const size = member.size ?? 1;
    const shown = Math.min(size, unfolding.shownOf(arrayPath));

    for (let element = 0; element < shown; element++) {
      const index = member.size === undefined ? undefined : element;
      const step = index === undefined ? member.name : `${member.name}[${index}]`;
      add({ ...common, step, index, path: pathTo(parent.path, step), state: states.get(step) });
    }
    if (shown < size) add({ ...common, step: member.name, path: arrayPath, more: size - shown });
  }

  const state = unfolding.levelAt('');
  add({ path: '', step: root.name, component: root, depth: 0, isAbsent: false, state });
  return rows;
}

export function wayTo(row: InstanceRow): Descent[] {
  return row.parent
    ? [...wayTo(row.parent), { step: row.step, component: row.component.name }]
    : [];
}

/** The configurations of its parent that declare it; none if it is shared. */
export function tabsHolding({ parent, member, component }: InstanceRow): string[] {
  const isIt = (declared: MemberDeclaration): boolean =>
    declared.member.name === member?.name && declared.component === component.name;
  return (parent?.component.configurations ?? [])
    .filter(({ declarations }) => declarations.some(isIt))
    .map(({ name }) => name);
}
