import { useSyncExternalStore } from 'react';

/** State that lives outside React, so that nothing waits for a render. */
export class Store<State extends object> {
  state: State;
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.state = state;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }
}

/** Renders again when the state, or the part of it that `select` returns, changes. */
export function useStore<State extends object, Part = State>(
  store: Store<State>,
  select: (state: State) => Part = (state) => state as unknown as Part,
): Part {
  return useSyncExternalStore(store.subscribe, () => select(store.state));
}
