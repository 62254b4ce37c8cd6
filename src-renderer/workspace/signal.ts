import { onScopeDispose } from 'vue';

export interface Signal<Payload> {
  /** Listens for as long as the calling store or component lives. */
  on(listener: (payload: Payload) => void): void;
  emit(payload: Payload): void;
}

/** Tells its listeners synchronously, in the order that they came. */
export function signal<Payload>(): Signal<Payload> {
  const listeners = new Set<(payload: Payload) => void>();
  return {
    on(listener) {
      listeners.add(listener);
      onScopeDispose(() => listeners.delete(listener), true);
    },
    emit: (payload) => listeners.forEach((listener) => listener(payload)),
  };
}
