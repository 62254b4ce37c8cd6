import type { Model } from '@core/model/model';
import { WIDE } from './allowance';
import { blamedAmong } from './blame';
import { type Clause, clausesOf, clausesUnder, hasStatement, isPin } from './clauses';
import { type Inquiry, SHARE_OF_A_QUESTION } from './inquiry';
import { type MinimalSet, minimalSet, type Progress } from './minimal-set';
import { Relaxer } from './relaxer';
import { Slicer } from './slicer';

/** In statements: the most that people read of a conflict. */
const READABLE_SIZE = 40;
/** A search that cannot finish in time gives up once it has had this share of it. */
const PATIENCE = 0.05;
/** The share of the time that it is worth to narrow down a list that will stay too long to read. */
const SHARE_OF_A_LONG_LIST = 0.13;
/** And to prove of a large model that a short list has nothing to spare. */
const SHARE_OF_A_PROOF = 0.3;
const LEAST_SAMPLE = 2;
/** All, both halves and the quarters. */
const FRUITLESS_HALVINGS = 7;
const VERDICTS_FOR_A_TRIAL = 2;
/** So few clauses are tried one by one, without asking for a core. */
const FEW = 16;
/** A core that keeps more than this share of the clauses is the last. */
const POOR_YIELD = 0.8;

/** `model` must be inconsistent. A `hunch` is tried first. */
export function minimalConflict(
  model: Model,
  inquiry: Inquiry,
  hunch?: readonly Clause[],
  few = FEW,
): Promise<MinimalSet<Clause>> {
  return new ConflictSearch(model, inquiry).run(hunch, few);
}

class ConflictSearch {
  /** They are known to clash. */
  private suspects: readonly Clause[];
  /** Whether they come from a core or a hunch, so that most of them are likely to matter. */
  private isGuessed = false;
  private hasDoubts = false;
  /** Of the trials that were decided, as a share of the time. */
  private slowest = 0;
  private relaxer: Relaxer;
  private readonly slicer: Slicer;

  constructor(
    private readonly model: Model,
    private readonly inquiry: Inquiry,
  ) {
    this.suspects = clausesOf(model, inquiry.root);
    this.relaxer = new Relaxer(model, inquiry.root);
    this.slicer = new Slicer(inquiry.root);
  }

  async run(hunch: readonly Clause[] | undefined, few: number): Promise<MinimalSet<Clause>> {
    this.isGuessed = !!hunch && (await this.narrowTo(hunch));
    if (!this.isGuessed && this.suspects.length > few) await this.followCores(few);
    if (!this.isGuessed && this.inquiry.isLarge && this.suspects.length <= few)
      this.isGuessed = await this.narrowTo(this.underTheRoot());
    const { length } = this.suspects;
    const start = this.inquiry.spent;
    return minimalSet(this.suspects, (clauses) => this.clashes(clauses, this.shareOfTrial()), {
      tierOf,
      shouldStop: (progress) => this.shouldStop(progress, this.inquiry.spent - start),
      mostMatter: length <= (this.isGuessed ? WIDE : few),
    });
  }

  private shouldStop({ questions, questionsToCome, kept }: Progress, taken: number): boolean {
    const { inquiry, suspects } = this;
    const toCome = (taken * questionsToCome) / questions;
    if (inquiry.isOver) return true;
    const isLong = kept > READABLE_SIZE;
    if (isLong && taken > PATIENCE && inquiry.spent + toCome > 1) return true;
    if (inquiry.isThorough) return false;
    if (kept > WIDE && kept === suspects.length && questions >= FRUITLESS_HALVINGS) return true;
    // With no guess behind it, a list may still shrink to a fraction.
    if (!this.isGuessed && kept <= WIDE) return false;
    const foreseen = questions >= LEAST_SAMPLE ? taken + toCome : taken;
    return isLong
      ? foreseen > SHARE_OF_A_LONG_LIST
      : inquiry.isLarge && foreseen > SHARE_OF_A_PROOF;
  }

  /** Once one trial has stalled, the conflict will hardly be proved minimal, so others get less. */
  private shareOfTrial(): number {
    const share = this.inquiry.worth(VERDICTS_FOR_A_TRIAL);
    if (share >= SHARE_OF_A_QUESTION) return SHARE_OF_A_QUESTION;
    return this.hasDoubts ? Math.min(share, 2 * this.slowest + share / 10) : share;
  }

  /** The root's statements, all links, and what the values that the root names rest on. */
  private underTheRoot(): Clause[] {
    const { model, inquiry, suspects } = this;
    const own = suspects.filter(hasStatement).filter(({ owner }) => owner === inquiry.root);
    const predicates = own.map(({ statement }) => statement.predicate);
    const under = new Set([...own, ...clausesUnder(model, inquiry.root, predicates, suspects)]);
    return suspects.filter((clause) => under.has(clause) || clause.statement?.links.length);
  }

  private async followCores(few: number): Promise<void> {
    const { inquiry, model } = this;
    if (!inquiry.summaries.refutations.has(inquiry.root)) await inquiry.decide(model);
    // A core does not tell whether it rests on `closed`.
    const open = this.suspects.filter(hasStatement);
    let before = open.length;
    if (!(await this.followCore(open))) {
      if (open.length === this.suspects.length || !(await this.narrowTo(open))) return;
      if (!(await this.followCore(open))) return;
    }
    while (this.suspects.length > few && this.suspects.length < POOR_YIELD * before) {
      before = this.suspects.length;
      await this.followCore(this.suspects);
    }
  }

  private async followCore(among: readonly Clause[]): Promise<boolean> {
    const blamed = await blamedAmong(among, this.model, this.inquiry);
    const isReal = !!blamed && (await this.narrowTo(blamed));
    this.isGuessed ||= isReal;
    return isReal;
  }

  /** If they clash. Later questions start from what is left of the model. */
  private async narrowTo(clauses: readonly Clause[]): Promise<boolean> {
    if (clauses.length === this.suspects.length) return true;
    if (!(await this.clashes(clauses))) return false;
    this.suspects = clauses;
    this.relaxer = new Relaxer(this.keeping(clauses), this.inquiry.root);
    return true;
  }

  private async clashes(clauses: readonly Clause[], share?: number): Promise<boolean | undefined> {
    if (this.inquiry.isOver) return undefined;
    const start = this.inquiry.spent;
    const { kind } = await this.inquiry.decide(this.keeping(clauses), share);
    if (kind === 'unknown') this.hasDoubts = true;
    else this.slowest = Math.max(this.slowest, this.inquiry.spent - start);
    return kind === 'unknown' ? undefined : kind === 'inconsistent';
  }

  private keeping(clauses: readonly Clause[]): Model {
    return this.slicer.slice(this.relaxer.keeping(clauses));
  }
}

/** What goes first is the least welcome in a conflict: `closed`, and then what lies deepest. */
function tierOf(clause: Clause): number {
  if (!hasStatement(clause)) return 0;
  return isPin(clause) ? 2 : 1;
}
