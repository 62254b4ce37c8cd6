import type { OpenChannel } from './channel';
import { Conversation } from './conversation';
import type { Dialect } from './descriptions';
import { sharedLogic } from './logic';
import { readFailed, readValues, unexpected, type Reply } from './reply';
import type { Answer, Logic, Query } from './solver';

/** The CVCs keep something of every popped scope, and slow down until they are reset. */
const QUERIES_PER_RESET = 200;

/** Puts queries to one running solver. Throws a `SolverFault`, after which it must be stopped. */
export class Session {
  private readonly conversation: Conversation;
  private isUsed = false;
  /** The scope that the last query left open. */
  private scope?: { readonly logic: Logic; readonly queries: number };

  constructor(
    open: OpenChannel,
    private readonly dialect: Dialect,
  ) {
    this.conversation = new Conversation(open);
  }

  get isReady(): boolean {
    return this.conversation.isInStep && (this.dialect.scopes || !this.isUsed);
  }

  /** Opens a scope in the commonest logic, which is when Z3 does most of its start-up. */
  warmUp(): void {
    this.conversation.send(this.opening({ logic: 'QF_LIA', assumptions: [] }));
  }

  /** Unlike a `Solver`, may blame no assumption for an `unsat` that the assumptions caused. */
  async solve(query: Query): Promise<Answer> {
    const { assumptions, wanted } = query;
    const check =
      assumptions.length > 0 ? `(check-sat-assuming (${assumptions.join(' ')}))` : '(check-sat)';
    const script = `${this.opening(query)}\n${query.commands}\n${check}`;
    const getValues = wanted.length > 0 ? `(get-value (${wanted.join(' ')}))` : '';
    const status = await this.status(script, getValues);

    if (status === 'sat') {
      const values = getValues ? readValues(await this.followUp(getValues), wanted) : [];
      return { kind: 'sat', values };
    }
    if (status === 'unsat') {
      const blamed = assumptions.length > 0 ? await this.followUp('(get-unsat-assumptions)') : [];
      return { kind: 'unsat', failed: readFailed(blamed, assumptions) };
    }
    if (status !== 'unknown') throw unexpected(status);
    return { kind: 'unknown', reason: 'solver-gave-up', detail: 'The solver could not decide.' };
  }

  stop(): void {
    this.conversation.stop();
  }

  private status(script: string, getValues: string): Promise<Reply> {
    if (this.dialect.interactive) return this.conversation.ask(script);
    // There is no second chance to ask. After `unsat`, the complaint about it goes unread.
    this.conversation.send(`${script}\n${getValues}\n(exit)`);
    this.conversation.endInput();
    return this.conversation.next();
  }

  private followUp(command: string): Promise<Reply> {
    return this.dialect.interactive ? this.conversation.ask(command) : this.conversation.next();
  }

  /** The commands that clear the last query away and make room for this one. */
  private opening(query: Pick<Query, 'logic' | 'assumptions' | 'oneShot'>): string {
    const { scope } = this;
    const reset = this.isUsed ? '(reset)\n' : '';
    this.isUsed = true;

    if (query.oneShot || !this.dialect.scopes) {
      this.scope = undefined;
      return reset + this.preamble(query.logic, query.assumptions.length > 0);
    }
    const kept = scope && scope.queries < QUERIES_PER_RESET ? scope : undefined;
    const logic = sharedLogic(kept?.logic, query.logic);
    if (kept?.logic === logic) {
      this.scope = { logic, queries: kept.queries + 1 };
      return '(pop 1)\n(push 1)';
    }
    this.scope = { logic, queries: 1 };
    return `${reset}${this.preamble(logic, this.dialect.assumptions)}\n(push 1)`;
  }

  private preamble(logic: Logic, withAssumptions: boolean): string {
    const blame = withAssumptions ? '(set-option :produce-unsat-assumptions true)\n' : '';
    const { tuning = '' } = this.dialect;
    return `${tuning}(set-option :produce-models true)\n${blame}(set-logic ${logic})`;
  }
}
