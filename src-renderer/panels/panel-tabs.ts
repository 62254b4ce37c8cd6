import type { Component } from 'vue';
import SimulatorPanel from '../behavior/SimulatorPanel.vue';
import { useConflict } from '../conflict/conflict-store';
import ConflictPanel from '../conflict/ConflictPanel.vue';
import BudgetsPanel from '../explore/BudgetsPanel.vue';
import { useModel } from '../stores/model';
import TradeOffsPanel from '../trade-offs/TradeOffsPanel.vue';
import VerifyPanel from '../verify/VerifyPanel.vue';
import ConfigurationsPanel from './ConfigurationsPanel.vue';
import ProblemsPanel from './ProblemsPanel.vue';

export interface PanelTab {
  readonly id: string;
  readonly title: string;
  readonly panel: Component;
  /** Shown beside the title unless it is 0. */
  count?(): number;
}

/** The tabs below the diagram. Only the open one is mounted. */
export const PANEL_TABS: readonly PanelTab[] = [
  { id: 'configurations', title: 'Configurations', panel: ConfigurationsPanel },
  { id: 'budgets', title: 'Budgets', panel: BudgetsPanel },
  { id: 'trade-offs', title: 'Trade-offs', panel: TradeOffsPanel },
  { id: 'verify', title: 'Verify', panel: VerifyPanel },
  { id: 'simulator', title: 'Simulator', panel: SimulatorPanel },
  {
    id: 'conflict',
    title: 'Conflict',
    panel: ConflictPanel,
    count: () => Number(!!useConflict().question),
  },
  {
    id: 'problems',
    title: 'Problems',
    panel: ProblemsPanel,
    count: () => useModel().diagnostics.length,
  },
];
