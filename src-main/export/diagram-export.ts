import { readStep, stepsOf } from '@core/contract/instance-path';
import { svgFile } from '@core/diagram/svg';
import type { Component, Model } from '@core/model/model';
import { fullestConfiguration, picture } from './picture';
import { ExportRefusal, type ExportRequest, onlySubject } from './request';

/** One level, with the solution laid over it where there is one that elects what is drawn. */
export async function diagramExport(request: ExportRequest): Promise<string> {
  const { layout, at = '', configuration: wanted } = request;
  const subject = onlySubject(request);
  const declared = componentAt(subject.model, subject.component, at);
  const instance = (await subject.solution())?.solution.at(at);
  const component = instance?.component ?? declared;

  const configuration =
    wanted === undefined
      ? (instance?.configuration ?? fullestConfiguration(component))
      : component.configurations.find(({ name }) => name === wanted);
  if (!configuration) {
    const names = component.configurations.map(({ name }) => name).join(', ');
    throw new ExportRefusal(`'${component.name}' has no configuration '${wanted}', only ${names}.`);
  }
  const isElected = instance?.configuration === configuration;
  const level = { component, configuration, instance: isElected ? instance : undefined };
  return svgFile(await picture(subject, level, layout));
}

/** Of alternatives, the first that the path can go on through. */
function componentAt(model: Model, root: Component, path: string): Component {
  let candidates = [root];
  for (const step of stepsOf(path)) {
    const { member: name, index } = readStep(step);
    candidates = candidates.flatMap(({ members }) => {
      const member = members.get(name);
      if (member?.kind !== 'subcomponent') return [];
      const fits = member.size === undefined ? index === undefined : index! < member.size;
      return fits ? [...member.alternatives.keys()].map((part) => model.components.get(part)!) : [];
    });
  }
  if (!candidates[0]) throw new ExportRefusal(`'${root.name}' has no instance '${path}'.`);
  return candidates[0];
}
