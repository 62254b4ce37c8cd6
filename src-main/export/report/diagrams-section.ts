import { partsIn } from '@core/diagram/complete-layout';
import { type Content, element } from '@core/markup/element';
import type { Instance } from '@core/solution/instance';
import { type Level, picture } from '../picture';
import type { ExportRequest } from '../request';
import type { Subject } from '../subject';
import { muted, note } from './parts';

const MOST_DIAGRAMS = 30;

export async function diagramsSection(
  subject: Subject,
  { layout }: ExportRequest,
): Promise<Content> {
  const solution = (await subject.solution())?.solution;
  const levels = (solution ? electedLevels(solution) : declaredLevels(subject)).filter(hasParts);
  const figures: Content[] = [];
  for (const level of levels.slice(0, MOST_DIAGRAMS)) {
    const caption = element('figcaption', {}, captionOf(level));
    figures.push(element('figure', {}, caption, await picture(subject, level, layout)));
  }
  const rest = levels.length - figures.length;
  return figures.length > 0 && [figures, rest > 0 && note(`${rest} further levels are not drawn.`)];
}

/** From the top down, the first instance of each component in each elected configuration. */
function electedLevels(top: Instance): Level[] {
  const instances = new Map([[top.configuration, top]]);
  for (const instance of instances.values()) {
    for (const [key, { component, configuration: index }] of instance.witness.children) {
      const configuration = top.model.components.get(component)!.configurations[index]!;
      if (!instances.has(configuration)) instances.set(configuration, instance.child(key)!);
    }
  }
  return [...instances].map(([configuration, instance]) => ({
    component: instance.component,
    configuration,
    instance,
  }));
}

/** From the top down, each configuration that adds parts of its own, or else the first. */
function declaredLevels({ model, component: root }: Subject): Level[] {
  const components = new Set([root]);
  const levels: Level[] = [];
  for (const component of components) {
    const { shared, configurations } = component;
    const telling = configurations.filter((configuration) => partsIn(configuration) > 0);
    for (const configuration of telling.length > 0 ? telling : configurations.slice(0, 1))
      levels.push({ component, configuration });
    for (const { component: part } of [shared, ...configurations].flatMap(
      (body) => body.declarations,
    ))
      if (part) components.add(model.components.get(part)!);
  }
  return levels;
}

function hasParts({ component, configuration }: Level): boolean {
  return partsIn(component.shared) + partsIn(configuration) > 0;
}

function captionOf({ component, configuration, instance }: Level): Content {
  const elected = configuration.span ? ` as ${configuration.name}` : '';
  return instance?.path
    ? [instance.path, muted(` ${component.name}${elected}`)]
    : [component.name, muted(elected)];
}
