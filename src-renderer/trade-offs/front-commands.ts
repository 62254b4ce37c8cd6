import { nameOf, withExtension } from '@core/contract/file-id';
import { frontCsv } from '@core/trade-offs/front-csv';
import { objectiveGestures } from '@core/trade-offs/write-objectives';
import { applyGesture, currentCompilation } from '../editing/apply-gesture';
import { type Command, inMenu } from '../stores/commands';
import { useLevel } from '../stores/level';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import { exportFile } from '../workspace/export-file';
import { useBrowsing } from './browsing';
import { useFront } from './front';
import { useGoals } from './goals';

export function frontCommands(): Command[] {
  const front = useFront();
  const goals = useGoals();
  const level = useLevel();

  function optimise(): Promise<void> {
    useView().showPanel('trade-offs');
    return front.run();
  }

  function writeGoals(): void {
    const gestures = objectiveGestures(currentCompilation(), level.root!.name, goals.list);
    if (gestures.length === 0 || applyGesture(gestures, { keepsSelection: true })) goals.reset();
  }

  function exportCsv(): Promise<void> {
    const table = frontCsv(front.shown!.goals, useBrowsing().rows);
    return exportFile(nameOf(withExtension(useWorkspace().entry, 'csv')), () => table);
  }

  return [
    ...inMenu('Model', 20, [
      { id: 'front.run', title: 'Optimise', isEnabled: () => !!level.root, run: optimise },
      {
        id: 'front.cancel',
        title: 'Cancel Optimising',
        isEnabled: () => front.isRunning,
        run: front.cancel,
      },
    ]),
    ...inMenu('File', 20, [
      {
        id: 'export.front',
        title: 'Export Trade-offs as CSV…',
        isEnabled: () => !front.isStale && front.shown!.points.length > 0,
        run: exportCsv,
      },
    ]),
    {
      id: 'front.write',
      title: 'Write Objectives into the Text',
      isEnabled: () => goals.differFromText && goals.faults.length === 0,
      run: writeGoals,
    },
    {
      id: 'front.reset',
      title: 'Use the Objectives of the Text',
      isEnabled: () => goals.differFromText,
      run: goals.reset,
    },
  ];
}
