import { onScopeDispose, ref } from 'vue';
import type { CallName, Events, Params, Result } from '@core/contract/calls';
import type { Progress } from '@core/contract/jobs';
import type { Reply, Request } from '@core/contract/messages';
import type { Transport } from './transport';

const DISCONNECTED = 'The connection to qrml studio is lost.';

export interface CallOptions {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

interface Waiting extends CallOptions {
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** The renderer's end of the contract. */
class Connection {
  readonly isConnected = ref(true);
  private send?: (message: string) => void;
  private lastId = 0;
  private readonly waiting = new Map<number, Waiting>();
  private readonly listeners = new Set<{ name: keyof Events; hear(payload: never): unknown }>();

  connect(transport: Transport): void {
    this.send = transport({
      receive: (message) => this.receive(JSON.parse(message)),
      setConnected: (isConnected) => {
        this.isConnected.value = isConnected;
        if (isConnected) return;
        for (const call of this.waiting.values()) call.reject(new Error(DISCONNECTED));
        this.waiting.clear();
      },
    });
  }

  /** Rejects with a message for the user, or at once with the signal's reason. */
  call<Name extends CallName>(
    call: Name,
    params: Params<Name>,
    options: CallOptions = {},
  ): Promise<Result<Name>> {
    const id = ++this.lastId;
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (!this.isConnected.value) throw new Error(DISCONNECTED);
      this.waiting.set(id, { ...options, resolve, reject });
      this.post({ id, call, params });
      signal?.addEventListener('abort', () => {
        if (this.waiting.delete(id)) this.post({ cancel: id });
        reject(signal.reason);
      });
    });
  }

  /** Listens for as long as the calling store or component lives. */
  on<Name extends keyof Events>(name: Name, hear: (payload: Events[Name]) => unknown): void {
    const listener = { name, hear };
    this.listeners.add(listener);
    onScopeDispose(() => this.listeners.delete(listener));
  }

  private post(request: Request): void {
    this.send!(JSON.stringify(request));
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'event') {
      for (const { name, hear } of this.listeners) {
        if (name === reply.name) hear(reply.payload as never);
      }
      return;
    }
    const call = this.waiting.get(reply.id);
    if (reply.kind === 'progress') return call?.onProgress?.(reply.progress as Progress);
    this.waiting.delete(reply.id);
    if (reply.kind === 'result') call?.resolve(reply.result as never);
    else call?.reject(new Error(reply.message));
  }
}

export const host = new Connection();
