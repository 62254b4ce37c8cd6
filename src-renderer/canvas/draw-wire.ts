import type { Port, Wire } from '@core/diagram/diagram';
import { consumes, spotAtEnd } from '@core/diagram/drop-spot';
import type { Point } from '@core/diagram/geometry';
import { toneOf } from '@core/diagram/labels';
import { routeWire } from '@core/diagram/route-wire';
import { wireTarget, type WireTarget } from '@core/diagram/wire-target';
import { connectionFault } from '@core/edits/link-ends';
import { currentCompilation } from '../editing/apply-gesture';
import { dropWire, dropWireOnCanvas } from '../editing/drops';
import { openSite } from '../editing/open-site';
import { useDrawing } from './drawing';
import { clearFeedback, type Feedback } from './feedback';
import type { Graph } from './graph';
import type { Drag } from './pointer';
import { linkToFrame, offerNewPort, pathsOf, relink } from './wire-gestures';

/** Pulls a new wire out of a port. */
export function drawWire(graph: Graph, feedback: Feedback, from: Port): Drag {
  const scene = useDrawing().scene!;
  const hintAt = (target: WireTarget): string | undefined => {
    if (target.kind === 'block')
      return `Add a ${from.member.portType} port to ${target.block.type}`;
    return target.kind === 'frame'
      ? `Make it a port of ${scene.diagram.component.name}`
      : undefined;
  };
  return followPointer(graph, feedback, from, faultsFrom(from), hintAt, (target, point, event) => {
    if (target.kind === 'port') void dropWire(...pathsOf(scene.diagram, from, target.port), event);
    else if (target.kind === 'block') offerNewPort(from, target.block, event);
    else if (target.kind === 'frame') linkToFrame(from);
    else if (target.kind === 'canvas')
      void dropWireOnCanvas(from.id, spotAtEnd(scene, from, point), event);
  });
}

/** Lifts the end of a wire that is nearer to where it was taken hold of. */
export function redrawWire(graph: Graph, feedback: Feedback, wire: Wire, held: Point): Drag {
  const { ports, diagram } = useDrawing().scene!;
  const distanceTo = (id: string): number =>
    Math.hypot(ports.get(id)!.x - held.x, ports.get(id)!.y - held.y);
  const end = distanceTo(wire.provider) < distanceTo(wire.consumer) ? 'provider' : 'consumer';
  const kept = diagram.ports.get(end === 'provider' ? wire.consumer : wire.provider)!;
  const faults = faultsFrom(kept).set(wire[end], undefined);
  graph.mark('lifted', [wire.id]);
  return followPointer(
    graph,
    feedback,
    kept,
    faults,
    () => undefined,
    (target) => {
      if (target.kind === 'port' && target.port.id !== wire[end]) relink(wire, end, target.port);
    },
  );
}

/** For every port, why it cannot be linked to this one, if it cannot. */
export function faultsFrom(from: Port): Map<string, string | undefined> {
  const diagram = useDrawing().diagram!;
  const [compilation, site] = [currentCompilation(), openSite()!];
  return new Map(
    [...diagram.ports.values()].map((to) => [
      to.id,
      connectionFault(compilation, site, ...pathsOf(diagram, from, to)),
    ]),
  );
}

function followPointer(
  graph: Graph,
  feedback: Feedback,
  from: Port,
  faults: ReadonlyMap<string, string | undefined>,
  hintAt: (target: WireTarget) => string | undefined,
  land: (target: WireTarget, point: Point, event: MouseEvent) => void,
): Drag {
  const scene = useDrawing().scene!;
  const start = scene.ports.get(from.id)!;
  const others = [...faults.keys()].filter((id) => id !== from.id);
  graph.mark(
    'fit',
    others.filter((id) => !faults.get(id)),
  );
  graph.mark(
    'unfit',
    others.filter((id) => faults.get(id)),
  );

  return {
    move(point) {
      const target = wireTarget(scene, from, point, faults);
      const fault = target.kind === 'port' ? target.fault : undefined;
      const port = target.kind === 'port' && !fault ? target.port : undefined;
      const end = port ? scene.ports.get(port.id)! : point;
      const [provider, consumer] = consumes(from) ? [end, start] : [start, end];
      const ends = { from: provider, to: consumer, isBudget: toneOf(from) === 'budget' };
      const route = port ? routeWire(ends, [...scene.blocks.values()]) : [start, end];
      const title = fault ?? hintAt(target);

      feedback.wire = { route, tone: fault ? 'danger' : toneOf(from) };
      feedback.hint = title === undefined ? undefined : { title, isRefusal: fault !== undefined };
      feedback.isOverFrame = target.kind === 'frame' && title !== undefined;
      graph.mark(
        'target',
        port ? [port.id] : target.kind === 'block' && title ? [target.block.id] : [],
      );
    },
    drop(point, event) {
      const target = wireTarget(scene, from, point, faults);
      if (target.kind !== 'port' || !target.fault) land(target, point, event);
    },
    end() {
      clearFeedback(feedback);
      for (const name of ['fit', 'unfit', 'target', 'lifted']) graph.mark(name, []);
    },
  };
}
