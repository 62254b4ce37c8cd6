import { valueMembersOf } from '@core/diagram/block-shape';
import { type Content, element } from '@core/markup/element';
import { joinPath } from '@core/model/expression';
import type { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import { type Freedoms, FreeValues } from '../../analysis/explore/free-values';
import { shownValue } from '../../analysis/explore/shown-value';
import type { Subject } from '../subject';
import { muted, note, separated, table, value } from './parts';

const MOST_INSTANCES = 1_000;

export async function configurationsSection(subject: Subject): Promise<Content> {
  const settled = await subject.solution();
  if (!settled) return undefined;
  const { instances, isTruncated } = listInstances(settled.solution, MOST_INSTANCES);
  const paths = instances.map(({ path }) => path);
  const free = await new FreeValues(settled, paths, subject.means()).all();
  const rows = instances.map((instance) => {
    const { path, component, configuration } = instance;
    const elected = configuration.span && element('span', { class: 'elected' }, configuration.name);
    return [path || muted('(root)'), component.name, elected, valuesOf(instance, free)];
  });
  return [
    table(['Instance', 'Component', 'Configuration', 'Values'], rows),
    note('A value that these configurations and links leave free is given as what it can be.'),
    isTruncated && note(`The top ${MOST_INSTANCES.toLocaleString('en')} instances are listed.`),
  ];
}

function valuesOf({ component, witness, path }: Instance, free: Freedoms): Content {
  const present = valueMembersOf(component).filter(({ name }) => witness.values.has(name));
  const entries = present.map(({ name }) => [
    muted(`${name}\u00a0`),
    value(shownValue(witness.values.get(name)!, free.get(joinPath(path, name)))),
  ]);
  return separated(entries, ', ');
}
