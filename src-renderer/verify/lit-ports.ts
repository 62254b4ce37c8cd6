import { computed, watch } from 'vue';
import { conflictMarks } from '@core/diagram/conflict-marks';
import { useDrawing } from '../canvas/drawing';
import type { Graph } from '../canvas/graph';
import { useLevel } from '../stores/level';
import { useView } from '../stores/view';
import { useVerification } from './verification';

/** While the Verify panel is open, lights the ports and wires that carry the picked row's signals. */
export function lightInvolvedPorts(graph: Graph): void {
  const verification = useVerification();
  const drawing = useDrawing();
  const level = useLevel();
  const view = useView();

  const lit = computed(() => {
    const { picked, isStale } = verification;
    const { diagram } = drawing;
    if (!picked || !diagram || isStale || view.panelTab !== 'verify') return [];
    const involved = [picked.subject ?? [], ...picked.conflicts.map((one) => one.involved)].flat();
    const ids = conflictMarks(diagram, level.path, [
      { paths: involved.flatMap(({ ports }) => ports) },
    ]);
    const wires = [...diagram.wires.values()].filter(
      (wire) => ids.has(wire.provider) && ids.has(wire.consumer),
    );
    return [...ids, ...wires.map(({ id }) => id)];
  });
  watch(
    [lit, () => verification.picked?.verdict === 'fails'],
    ([ids, fails]) => {
      graph.mark('failing', fails ? ids : []);
      graph.mark('involved', fails ? [] : ids);
    },
    { immediate: true },
  );
}
