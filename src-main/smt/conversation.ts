import type { Channel, OpenChannel } from './channel';
import { excerpt, ReplyReader, SolverFault, unexpected, type Reply } from './reply';

/** Output beyond this, plus a multiple of what was sent, is a flood. */
const BASE_ALLOWANCE = 1 << 22;
const ALLOWANCE_PER_CHARACTER = 32;

/** Commands to one running solver and its replies. The first fault ends it for good. */
export class Conversation {
  private readonly channel: Channel;
  private readonly reader = new ReplyReader();
  private readonly replies: Reply[] = [];
  private allowance = BASE_ALLOWANCE;
  private fault?: SolverFault;
  private wake?: () => void;

  constructor(open: OpenChannel) {
    this.channel = open({
      output: (text) => this.receive(text),
      ended: (how) => {
        this.receive('\n');
        this.stop(new SolverFault(excerpt(how)));
      },
    });
  }

  /** Whether the solver is alive and has said nothing that was not asked for. */
  get isInStep(): boolean {
    return !this.fault && this.replies.length === 0 && !this.reader.isMidReply;
  }

  send(commands: string): void {
    this.allowance = BASE_ALLOWANCE + ALLOWANCE_PER_CHARACTER * commands.length;
    this.channel.write(`${commands}\n`);
  }

  endInput(): void {
    this.channel.endInput();
  }

  /** The next reply other than `success`, which solvers may or may not print. */
  async next(): Promise<Reply> {
    while (this.replies.length === 0) {
      if (this.fault) throw this.fault;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.replies.shift()!;
  }

  /** Sends commands of which only the last has a reply. */
  async ask(commands: string): Promise<Reply> {
    this.send(commands);
    const reply = await this.next();
    const surplus = this.replies[0];
    if (surplus !== undefined) throw unexpected(Array.isArray(surplus) ? surplus : reply);
    return reply;
  }

  stop(fault = new SolverFault('was stopped')): void {
    if (this.fault) return;
    this.fault = fault;
    this.channel.kill();
    this.wake?.();
  }

  private receive(text: string): void {
    if (this.fault) return;
    try {
      this.allowance -= text.length;
      if (this.allowance < 0) throw new SolverFault('flooded its output');
      for (const reply of this.reader.read(text)) {
        if (reply !== 'success') this.replies.push(reply);
      }
      this.wake?.();
    } catch (fault) {
      this.replies.length = 0;
      this.stop(fault as SolverFault);
    }
  }
}
