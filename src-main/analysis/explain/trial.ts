import { compile } from '@core/model/compile';
import type { TextEdit } from '@core/model/diagnostic';
import type { Model } from '@core/model/model';
import { type Pin, PinError, withPins } from '@core/model/pins';
import { Instance } from '@core/solution/instance';
import { recheck } from '@core/solution/recheck';
import type { Witness } from '@core/solution/witness';
import { applyEdits } from '@core/text/apply-edits';
import type { Consistent } from '../explore/solutions';
import type { Question } from './explain';
import type { Inquiry } from './inquiry';

/** Tries changes out on the text itself, so that what is solved is what the architect would get. */
export class Trial {
  /** Whether some change could be neither confirmed nor ruled out. */
  hasDoubts = false;

  constructor(
    readonly question: Question,
    readonly inquiry: Inquiry,
  ) {}

  /** Absent if the changed text has an error. */
  modelAfter(edits: readonly TextEdit[], pins = this.question.pins): Model | undefined {
    const { compilation, root } = this.question;
    const read = (file: string): string => {
      // A name that was not loaded is a second name of a file that was.
      const text = compilation.files.get(file)?.text ?? '';
      const own = edits.filter((edit) => edit.file === file);
      return applyEdits(text, own);
    };
    const { overrides } = compilation.definitions;
    const changed = compile({ entry: compilation.model.entry, read, overrides }, compilation);
    try {
      return changed.isValid ? withPins(changed.model, root, pins) : undefined;
    } catch (error) {
      if (error instanceof PinError) return undefined;
      throw error;
    }
  }

  /** Whether a design that is at hand is a solution of the changed text. */
  accepts(edits: readonly TextEdit[], witness: Witness): boolean {
    const model = this.modelAfter(edits);
    return !!model && recheck(new Instance(model, witness)).kind === 'sound';
  }

  async solve(
    edits: readonly TextEdit[],
    pins?: readonly Pin[],
    mostShare?: number,
  ): Promise<Consistent | undefined> {
    const model = !this.inquiry.isOver && this.modelAfter(edits, pins);
    const verdict = model ? await this.inquiry.decide(model, mostShare) : undefined;
    this.hasDoubts ||= verdict?.kind === 'unknown';
    return verdict?.kind === 'consistent' ? verdict : undefined;
  }
}
