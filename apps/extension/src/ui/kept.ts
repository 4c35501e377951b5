import { useSyncExternalStore } from 'react';

interface Kept<Value> {
  set(key: string, value: Value | undefined): void;
  /** Like `useState`, with a value for each key. */
  use(key?: string): [Value | undefined, (value: Value | undefined) => void];
}

/**
 * State that lasts as long as the page. Another view, another tab or a failed reading takes a component away, and
 * must not take what the person has typed or started with it.
 */
export function kept<Value>(): Kept<Value> {
  const values = new Map<string, Value>();
  const listeners = new Set<() => void>();
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  function set(key: string, value: Value | undefined): void {
    if (value === undefined) values.delete(key);
    else values.set(key, value);
    for (const listener of listeners) listener();
  }
  return {
    set,
    use: (key = '') => [useSyncExternalStore(subscribe, () => values.get(key)), (value) => set(key, value)],
  };
}
