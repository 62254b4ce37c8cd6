import Fraction from 'fraction.js';

/** An S-expression from a solver. */
export type Reply = string | Reply[];

/** The solver broke the protocol or stopped. The message completes "The solver …". */
export class SolverFault extends Error {}

const TOKEN = /\s+|[()]|;[^\n]*\n|"[^"]*"|\|[^|]*\||[^\s()";|]+(?=[\s()";|])/y;
const MAX_DEPTH = 200;
const MAX_TOKEN = 1 << 20;
const MAX_SHOWN = 300;

/** Splits a solver's output into replies, wherever its chunks happen to end. */
export class ReplyReader {
  private unread = '';
  private readonly open: Reply[][] = [];

  get isMidReply(): boolean {
    return this.unread !== '' || this.open.length > 0;
  }

  /** The replies that this chunk completes. */
  read(chunk: string): Reply[] {
    const text = this.unread + chunk;
    const replies: Reply[] = [];
    let position = 0;
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      position = TOKEN.lastIndex;
      const item = this.take(match[0]);
      if (item !== undefined) (this.open.at(-1) ?? replies).push(item);
    }
    this.unread = text.slice(position);
    if (this.unread.length > MAX_TOKEN) throw new SolverFault('flooded its output');
    return replies;
  }

  private take(token: string): Reply | undefined {
    if (token === '(') {
      if (this.open.push([]) > MAX_DEPTH) throw new SolverFault('nested its reply too deeply');
      return undefined;
    }
    if (token === ')') {
      if (this.open.length === 0) throw unexpected(token);
      return this.open.pop();
    }
    return /^[\s;]/.test(token) ? undefined : token;
  }
}

export function unexpected(reply: Reply): SolverFault {
  if (Array.isArray(reply) && reply[0] === 'error') {
    return new SolverFault(`reported an error: ${excerpt(reply.slice(1).map(show).join(''))}`);
  }
  return new SolverFault(`gave an unexpected reply: ${excerpt(show(reply))}`);
}

/** Reads the reply to `get-value`, which must name exactly the symbols asked for. */
export function readValues(reply: Reply, wanted: readonly string[]): (Fraction | boolean)[] {
  if (!Array.isArray(reply) || reply.length !== wanted.length) throw unexpected(reply);
  return reply.map((pair, index) => {
    if (!Array.isArray(pair) || pair.length !== 2) throw unexpected(reply);
    const [symbol, value] = pair as [Reply, Reply];
    if (unquoted(symbol) !== unquoted(wanted[index]!)) throw unexpected(pair);
    return value === 'true' || value === 'false' ? value === 'true' : readNumber(value);
  });
}

/** Reads the reply to `get-unsat-assumptions`, in the spelling of `assumptions`. */
export function readFailed(reply: Reply, assumptions: readonly string[]): string[] {
  if (!Array.isArray(reply)) throw unexpected(reply);
  const spellings = new Map(assumptions.map((symbol) => [unquoted(symbol), symbol]));
  return reply.map((symbol) => {
    const spelling = spellings.get(unquoted(symbol));
    if (spelling === undefined) throw unexpected(reply);
    return spelling;
  });
}

function readNumber(value: Reply): Fraction {
  if (typeof value === 'string') {
    const [, whole, decimals = ''] = /^(-?\d+)(?:\.(\d+))?$/.exec(value) ?? [];
    if (whole) return new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
  } else if (value.length === 2 && value[0] === '-') {
    return readNumber(value[1]!).neg();
  } else if (value.length === 2 && value[0] === 'to_real') {
    return readNumber(value[1]!);
  } else if (value.length === 3 && value[0] === '/') {
    const divisor = readNumber(value[2]!);
    if (divisor.n !== 0n) return readNumber(value[1]!).div(divisor);
  }
  throw new SolverFault(`gave a value that is not a rational number: ${excerpt(show(value))}`);
}

/** `|x|` and `x` are one symbol, and solvers differ in which they print. */
function unquoted(symbol: Reply): Reply {
  return typeof symbol === 'string' && symbol.startsWith('|') ? symbol.slice(1, -1) : symbol;
}

function show(reply: Reply): string {
  return typeof reply === 'string' ? reply : `(${reply.map(show).join(' ')})`;
}

/** One short line with no control characters, fit for a terminal. */
export function excerpt(text: string): string {
  const line = text.slice(0, MAX_SHOWN).replace(/[\s\p{Cc}]+/gu, ' ');
  return text.length > MAX_SHOWN ? `${line}…` : line;
}
