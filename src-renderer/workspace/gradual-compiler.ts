import { compile, type Compilation, type Sources } from '@core/model/compile';
import { parse, type ParsedFile } from '@core/syntax/parse';

/** Parsing this many characters takes about a tenth of a second. */
const SLICE = 250_000;

/** Compiles one model again and again, and can take a large file's first parse in slices. */
export class GradualCompiler {
  private previous?: Compilation;
  private readonly beginnings = new Map<string, ParsedFile>();
  private readonly finished = new Set<string>();

  /** Parses a little more of a file that is new. False once the rest is quick to compile. */
  advance(file: string, text: () => string): boolean {
    if (this.finished.has(file)) return false;
    const beginning = this.beginnings.get(file);
    const from = (beginning?.text.length ?? 0) + SLICE;
    // A cut anywhere is right, but one after a declaration wastes nothing.
    const cut = text().indexOf('\n}', from);
    if (cut < 0) this.finished.add(file);
    else this.beginnings.set(file, parse(text().slice(0, cut + 2), beginning));
    return cut >= 0;
  }

  compile(sources: Sources): Compilation {
    const earlier = this.previous ?? compile({ entry: sources.entry, read: () => '' });
    const files = new Map([...earlier.files, ...this.beginnings]);
    this.previous = compile(sources, { ...earlier, files });
    this.beginnings.clear();
    for (const file of this.previous.files.keys()) this.finished.add(file);
    return this.previous;
  }
}
