type Listener = (client: string, index: number) => void;

const listeners = new Set<Listener>();

/** Calls `listener` as each step of a client's run begins. */
export const onStep = (listener: Listener): void => void listeners.add(listener);

export function announceStep(client: string, index: number): void {
  for (const listener of listeners) listener(client, index);
}
