import { buildDiagram } from '@core/diagram/build-diagram';
import { completeLayout } from '@core/diagram/complete-layout';
import { storedPositions } from '@core/diagram/place-blocks';
import { buildScene } from '@core/diagram/scene';
import { Layout } from '@core/layout/layout';
import { validModel } from '../compile-text';

export const PARTS = `
  channel Video { property fps; }
  budget Cpu { property mips : integer additive; }
  component Camera { outputs Video out; requires Cpu cpu; }
  component Filter { inputs Video in; outputs Video out; requires Cpu cpu; }
  component Core { supports Cpu cpu; }
  component Board { component Core core; }
`;

/** The component `S` of a text that may use `PARTS`, with every block placed. */
export function draw(text, { tab = undefined, expanded = [], layout = Layout.empty } = {}) {
  const model = validModel(PARTS + text);
  const diagram = buildDiagram(model, model.components.get('S'), tab, new Set(expanded));
  const completed = layout.apply(completeLayout(model, diagram, layout));
  const scene = buildScene(diagram, storedPositions(diagram, completed));
  return { model, diagram, layout: completed, scene };
}
