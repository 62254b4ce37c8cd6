import type { ElkNode } from 'elkjs/lib/elk-api';
import type { Diagram } from './diagram';
import { isUpright } from './geometry';
import { GAP, gapBelow, pipelinesOf, type Pipeline, type Positions } from './pipelines';
import { stack } from './stack';

const WRAP_FROM = 12;

/** ELK orders each pipeline for few crossings; it knows one direction only, so we stack them. */
export async function tidy(
  diagram: Diagram,
  layOut: (graph: ElkNode) => Promise<ElkNode>,
): Promise<Positions> {
  const groups = pipelinesOf(diagram).map(async (pipeline) => {
    const { blocks, ties } = pipeline;
    const graph = graphOf(pipeline);
    const { children = [] } = ties.length > 0 ? await layOut(graph) : graph;
    const positions = new Map(children.map(({ x = 0, y = 0 }, at) => [blocks[at]!.id, { x, y }]));
    return { blocks, positions };
  });
  return stack(diagram, await Promise.all(groups));
}

function graphOf({ blocks, ties }: Pipeline): ElkNode {
  return {
    id: 'pipeline',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'RIGHT',
      'elk.aspectRatio': '1.8',
      'elk.spacing.nodeNode': `${Math.max(...blocks.map(gapBelow))}`,
      'elk.spacing.edgeNode': '50',
      'elk.layered.spacing.nodeNodeBetweenLayers': `${GAP.x}`,
      'elk.layered.spacing.edgeNodeBetweenLayers': '50',
      'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
      'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
      'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
      'elk.layered.wrapping.strategy': blocks.length >= WRAP_FROM ? 'MULTI_EDGE' : 'OFF',
    },
    children: blocks.map(({ id, width, height, ports }) => ({
      id: `block ${id}`,
      width,
      height,
      layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
      ports: ports
        .filter(({ side }) => isUpright(side))
        .map(({ id, offset, side }) => ({
          id: `port ${id}`,
          ...offset,
          layoutOptions: { 'elk.port.side': side === 'left' ? 'WEST' : 'EAST' },
        })),
    })),
    edges: ties.map(({ provider, consumer }, index) => ({
      id: `wire ${index}`,
      sources: [`port ${provider.id}`],
      targets: [`port ${consumer.id}`],
    })),
  };
}
