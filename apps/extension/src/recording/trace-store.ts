// The trace outlives the worker and the browser, until the daemon has acknowledged its workflow.
import { type TraceEntry, traceEntrySchema } from '@sitelore/recorder';
import { type IDBPDatabase, openDB } from 'idb';

const STORE = 'trace';
let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  opened ??= openDB('recording', 1, { upgrade: (fresh) => fresh.createObjectStore(STORE, { autoIncrement: true }) });
  return opened;
}

export const traceStore = {
  read: async (): Promise<TraceEntry[]> =>
    (await (await database()).getAll(STORE)).flatMap((entry) => traceEntrySchema.safeParse(entry).data ?? []),
  add: async (entry: TraceEntry): Promise<unknown> => (await database()).add(STORE, entry),
  clear: async (): Promise<void> => (await database()).clear(STORE),
};
