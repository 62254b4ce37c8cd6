import { planEdit, type Steps } from '@core/edits/plan-edit';
import { applyEdits } from '@core/text/apply-edits';
import { compileText } from '../compile-text';

export const PARTS = `channel Video { property fps; }
budget Cpu { property mips : integer additive; }
component Camera { outputs Video out; quality power = 1; configuration eco { } configuration deep { outputs Video depth; } }
component Task { inputs Video in; requires Cpu cpu; }
component Board { supports Cpu cpu; }
`;

export const S = { component: 'S' };

/** The text after a gesture, or `refused: ` and the reason. */
export function edited(text: string, steps: Steps) {
  const plan = planEdit(compileText(text), steps);
  return 'refusal' in plan ? `refused: ${plan.refusal}` : applyEdits(text, plan.edits);
}

/** A system `S` with these lines, below `PARTS`. */
export function system(...lines: string[]) {
  return `${PARTS}system S {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

/** The lines of `S` after a gesture, without the blank ones; or the refusal. */
export function linesAfter(lines: string[], steps: Steps) {
  const text = edited(system(...lines), steps);
  if (text.startsWith('refused')) return text;
  const body = text.slice(text.indexOf('system S {')).split('\n').slice(1, -2);
  return body.map((line) => line.trim()).filter(Boolean);
}

export function member(name: string, component = 'S', configuration?: string) {
  return { kind: 'member', component, configuration, name } as const;
}

export function link(statement: number, link = 0) {
  return { kind: 'statement', ...S, statement, link } as const;
}
