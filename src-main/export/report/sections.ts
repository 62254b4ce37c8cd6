import type { Content } from '@core/markup/element';
import type { ExportRequest } from '../request';
import type { Subject } from '../subject';
import { budgetsSection } from './budgets-section';
import { configurationsSection } from './configurations-section';
import { conflictSection } from './conflict-section';
import { diagramsSection } from './diagrams-section';
import { frontSection } from './front-section';
import { verificationSection } from './verification-section';
import { warningsSection } from './warnings-section';

export interface Section {
  readonly title: string;
  /** A section with nothing to say about the root gives nothing, and is left out. */
  write(subject: Subject, request: ExportRequest): Content | Promise<Content>;
}

/** They are written in this order under one deadline, so those that may take long come last. */
export const SECTIONS: readonly Section[] = [
  { title: 'Conflict', write: conflictSection },
  { title: 'Diagrams', write: diagramsSection },
  { title: 'Configurations', write: configurationsSection },
  { title: 'Budgets', write: budgetsSection },
  { title: 'Trade-offs', write: frontSection },
  { title: 'Verification', write: verificationSection },
  { title: 'Warnings', write: warningsSection },
];
