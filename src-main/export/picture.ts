import { parentOf } from '@core/contract/instance-path';
import type { InstanceState } from '@core/contract/solution';
import { arraysToChooseFrom, buildDiagram } from '@core/diagram/build-diagram';
import { completeLayout, partsIn } from '@core/diagram/complete-layout';
import { fitBlocks } from '@core/diagram/crowding';
import { storedPositions } from '@core/diagram/place-blocks';
import { Reading } from '@core/diagram/reading';
import { buildScene } from '@core/diagram/scene';
import { sceneSvg } from '@core/diagram/svg';
import type { Layout } from '@core/layout/layout';
import type { Element } from '@core/markup/element';
import { joinPath, pathOf } from '@core/model/expression';
import type { Component, Configuration } from '@core/model/model';
import type { Instance } from '@core/solution/instance';
import { levelOf } from '../analysis/explore/level-of';
import type { Subject } from './subject';

/** Past this many, wires that end deep inside a block go without their values. */
const MOST_DEEP_LEVELS = 50;

export interface Level {
  readonly component: Component;
  readonly configuration: Configuration;
  /** Of the subject's solution, in that configuration. */
  readonly instance?: Instance;
}

/** A level as the canvas would draw it. Blocks that the layout lacks are placed as they would be there. */
export async function picture(subject: Subject, level: Level, layout: Layout): Promise<Element> {
  const { model } = subject;
  const { component, configuration, instance } = level;
  const tab = configuration.span && configuration.name;
  const diagram = buildDiagram(model, component, tab, arraysToChooseFrom(component));
  const completed = layout.apply(completeLayout(model, diagram, layout));
  const positions = storedPositions(diagram, completed);
  const scene = buildScene(fitBlocks(diagram, positions).diagram, positions);
  return sceneSvg(scene, instance && (await readingOf(subject, instance)));
}

export function fullestConfiguration({ configurations }: Component): Configuration {
  return configurations.reduce((best, one) => (partsIn(one) > partsIn(best) ? one : best));
}

async function readingOf(subject: Subject, instance: Instance): Promise<Reading> {
  const settled = (await subject.solution())!;
  const owners = instance.witness.links.map(({ consumer }) => pathOf({ ...consumer, key: '' }));
  const deepLevels = [...new Set(owners.map(parentOf))].filter((path) => path !== '');
  const deeper = new Map<string, InstanceState>();
  for (const path of deepLevels.slice(0, MOST_DEEP_LEVELS)) {
    const { children } = await levelOf(settled, instance.at(path)!, subject.means());
    for (const [step, state] of children) deeper.set(joinPath(path, step), state);
  }
  const level = await levelOf(settled, instance, subject.means());
  return new Reading(level, (path) => deeper.get(path));
}
