import type { Layout, LayoutChange } from '../layout/layout';
import type { Body, Model } from '../model/model';
import { arrange } from './arrange';
import { buildDiagram } from './build-diagram';
import type { Block, Diagram } from './diagram';
import { boundsOf, rectAt, shift, snapPoint, type Rect } from './geometry';
import { layoutChangeOf, placeBlocks } from './place-blocks';

const USUAL_SIZE = { width: 200, height: 130 };
/** Of the first block, from the corner of the view. */
const INSET = { system: { x: 90, y: 60 }, framed: { x: 140, y: 100 } };

/** Gives every block of the diagram a position, with the component's other tabs in mind. */
export function completeLayout(
  model: Model,
  diagram: Diagram,
  layout: Layout,
  view?: Rect,
): LayoutChange {
  const { component } = diagram;
  const standing = [...component.members.keys()].flatMap((member) => {
    const position = layout.positionOf({ component: component.name, member });
    return position ? [rectAt(position, USUAL_SIZE)] : [];
  });

  // A first arrangement is best made where there is most to arrange.
  let first: LayoutChange = [];
  if (standing.length === 0) {
    const open = component.configurations.find(({ name }) => name === diagram.configuration);
    const fullest = component.configurations.reduce(
      (best, one) => (partsIn(one) > partsIn(best) ? one : best),
      open ?? component.configurations[0]!,
    );
    const whole = buildDiagram(model, component, fullest.name, diagram.expanded);
    const positions = [...arrange(whole)];
    const { x, y } = boundsOf(positions.map(([, point]) => point));
    const inset = component.isSystem ? INSET.system : INSET.framed;
    const by = view
      ? snapPoint({ x: view.x + inset.x - x, y: view.y + inset.y - y })
      : { x: 0, y: 0 };
    first = layoutChangeOf(whole, new Map(positions.map(([id, point]) => [id, shift(point, by)])));
  }

  const reserved = ({ item }: Block): Rect[] => (item.configuration === undefined ? standing : []);
  const rest = placeBlocks(diagram, layout.apply(first), { reserved, view });
  return [...first, ...layoutChangeOf(diagram, rest)];
}

export function partsIn({ declarations }: Body): number {
  return declarations.filter(({ member }) => member.kind === 'subcomponent').length;
}
