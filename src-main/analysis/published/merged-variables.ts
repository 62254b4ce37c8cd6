/** Linked fields share one variable, whichever configuration makes the link. */
export class MergedVariables {
  private readonly replacements = new Map<string, string>();

  merge(dropped: string, kept: string): void {
    const [from, to] = [this.keptFor(dropped), this.keptFor(kept)];
    if (from !== to) this.replacements.set(from, to);
  }

  isKept(variable: string): boolean {
    return !this.replacements.has(variable);
  }

  keptFor(variable: string): string {
    const replaced: string[] = [];
    let kept = variable;
    for (; !this.isKept(kept); kept = this.replacements.get(kept)!) replaced.push(kept);
    for (const each of replaced) this.replacements.set(each, kept);
    return kept;
  }
}
