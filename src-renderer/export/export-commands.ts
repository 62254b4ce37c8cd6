import type { Params } from '@core/contract/calls';
import type { ExportFormat } from '@core/contract/exports';
import { nameOf, withExtension } from '@core/contract/file-id';
import { sceneSvg, svgFile } from '@core/diagram/svg';
import { printLayout } from '@core/layout/layout-file';
import type { Element } from '@core/markup/element';
import { useDrawing } from '../canvas/drawing';
import { usePins } from '../explore/pins';
import { host } from '../host/connection';
import { useCheck } from '../stores/check';
import type { Command } from '../stores/commands';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { usePreferences } from '../stores/preferences';
import { useSync } from '../stores/sync';
import { useWorkspace } from '../stores/workspace';
import { exportFile } from '../workspace/export-file';
import { pngOf } from './png';

export function exportCommands(): Command[] {
  const check = useCheck();
  const compiled = useModel();
  const level = useLevel();
  const isValid = (): boolean => check.canRun;
  const isSolved = (): boolean => check.solutionId !== undefined;
  const isDrawn = (): boolean => !!level.component && !compiled.isStale;

  return [
    {
      id: 'export.report',
      title: 'Export Report…',
      isEnabled: isValid,
      run: () => exportOnHost('html', 'html', onShow),
    },
    {
      id: 'export.svg',
      title: 'Export Diagram as SVG…',
      isEnabled: isDrawn,
      run: () => exportFile(diagramName('svg'), () => svgFile(drawn())),
    },
    {
      id: 'export.png',
      title: 'Export Diagram as PNG…',
      isEnabled: isDrawn,
      run: () => exportFile(diagramName('png'), () => pngOf(drawn())),
    },
    {
      id: 'export.qrml',
      title: 'Export QRML as One File…',
      isEnabled: isValid,
      run: () => exportOnHost('qrml', 'whole.qrml'),
    },
    {
      id: 'export.qrmlPinned',
      title: 'Export QRML with This Solution…',
      isEnabled: isSolved,
      run: () => exportOnHost('qrml', 'pinned.qrml', () => ({ ...onShow(), withSolution: true })),
    },
    {
      id: 'export.smt',
      title: 'Export SMT-LIB…',
      isEnabled: isValid,
      run: () => exportSmt('exact'),
    },
    {
      id: 'export.smtPublished',
      title: 'Export SMT-LIB, Published Encoding…',
      isEnabled: isValid,
      run: () => exportSmt('published'),
    },
    {
      id: 'export.uppaal',
      title: 'Export Requirements for UPPAAL…',
      isEnabled: isValid,
      run: () => exportOnHost('uppaal', 'xml', onShow),
    },
  ];
}

type Choices = Partial<Params<'exportModel'>>;

/** The open root with its pins, and the solution that is on show. */
function onShow(): Choices {
  return { root: useLevel().root!.name, pins: usePins().active, solution: useCheck().solutionId };
}

function exportOnHost(format: ExportFormat, ending: string, choose?: () => Choices): Promise<void> {
  return exportFile(modelName(ending), (signal) => {
    useSync().flush();
    const layout = printLayout(useWorkspace().layout);
    const { timeoutSeconds } = usePreferences().settings;
    return host.call(
      'exportModel',
      { format, pins: [], layout, timeoutSeconds, ...choose?.() },
      { signal },
    );
  });
}

function exportSmt(encoding: Params<'exportSmt'>['encoding']): Promise<void> {
  return exportFile(modelName('smt2'), (signal) => {
    useSync().flush();
    const question = { root: useLevel().root!.name, pins: usePins().active, encoding };
    return host.call('exportSmt', question, { signal });
  });
}

/** Values that answer an older text are left out, since a file cannot show them as stale. */
function drawn(): Element {
  const { scene, reading } = useDrawing();
  return sceneSvg(scene!, useCheck().isStale ? undefined : reading);
}

function modelName(ending: string): string {
  return nameOf(withExtension(useWorkspace().entry, ending));
}

function diagramName(ending: string): string {
  const { path, component } = useLevel();
  return modelName(path === '' ? ending : `${component!.name}.${ending}`);
}
