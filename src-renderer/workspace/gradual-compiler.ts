import { compile, type Compilation, type Sources } from '@core/model/compile';
import { parseInSteps, type ParsedFile } from '@core/syntax/parse';

/** Compiles one model again and again, and can do the parsing ahead of that, a little at a time. */
export class GradualCompiler {
  private previous?: Compilation;
  private readonly parsed = new Map<string, ParsedFile>();
  private readonly unfinished = new Map<string, Generator<void, ParsedFile>>();

  /** Parses until `performance.now()` passes the deadline. True once this text is done. */
  parseAhead(file: string, text: string, deadline: number): boolean {
    // A parse of older text is finished first: the newer one then has little left to do.
    while (this.unfinished.has(file) || this.parsed.get(file)?.text !== text) {
      const steps = this.unfinished.get(file) ?? parseInSteps(text, this.parsed.get(file));
      this.unfinished.set(file, steps);
      let step = steps.next();
      for (; !step.done; step = steps.next()) if (performance.now() > deadline) return false;
      this.unfinished.delete(file);
      this.parsed.set(file, step.value);
    }
    return true;
  }

  compile(sources: Sources): Compilation {
    const read: Sources['read'] = (file) => {
      const text = sources.read(file);
      if (typeof text === 'string') this.parseAhead(file, text, Infinity);
      return text;
    };
    const earlier = this.previous ?? compile({ entry: sources.entry, read: () => '' });
    this.previous = compile({ ...sources, read }, { ...earlier, files: this.parsed });
    return this.previous;
  }
}
