import {
  MemoryError,
  type MemoryStore,
  type NewDocument,
  parseInput,
  readDocument,
  scopeFrom,
} from '@sitelore/memory-store';
import type { z } from 'zod';
import {
  type NoteFileInput,
  type NoteInput,
  noteFileInput,
  noteInput,
  type PastRecallInput,
  pastRecallInput,
} from './inputs.js';
import { type Recalled, recall } from './recall.js';

/** What the person may do: everything that the store can. Never hand it to a model. */
export interface ReviewMemory extends Omit<MemoryStore, 'close'> {
  /** The person's own note, active at once. */
  addNote(note: NoteInput): Promise<{ id: string }>;
  /** The same from a file, with or without front matter. A general skill takes no `site`. */
  addNoteFile(note: NoteFileInput): Promise<{ id: string }>;
  /** `asOf` gives what was active then; `validAt`, what was true of the site then. */
  recall(input?: PastRecallInput): Promise<Recalled>;
}

type NoteOptions = Omit<z.output<typeof noteFileInput>, 'file' | 'site'>;

export function reviewHandle({ close: _, ...store }: MemoryStore): ReviewMemory {
  async function add(document: NewDocument, { path, exactHost, validFrom, validTo, supersedes, reason }: NoteOptions) {
    const id = await store.add({
      ...document,
      scopes: document.scopes.map((scope) => ({
        ...(path ? scopeFrom(scope.site, { path }) : scope),
        exactHost: exactHost ?? scope.exactHost,
      })),
      validFrom: validFrom?.toISOString() ?? document.validFrom,
      validTo: validTo?.toISOString() ?? document.validTo,
      supersedes,
      reason,
    });
    return { id };
  }

  return {
    ...store,

    async addNote(note) {
      const { site, text, ...options } = parseInput(noteInput, note);
      return add({ kind: 'note', source: 'person', scopes: [scopeFrom(site)], text }, options);
    },

    async addNoteFile(note) {
      const { site, file, ...options } = parseInput(noteFileInput, note);
      const scope = site === undefined ? undefined : scopeFrom(site);
      const document = readDocument(file, site);
      if (scope && !document.scopes.some((named) => named.site === scope.site)) {
        const named = document.scopes.map((each) => each.site).join(', ') || 'every site';
        throw new MemoryError('invalid_site', `The file is for ${named}, not ${scope.site}.`, 'Make the two agree.');
      }
      return add(document, { ...options, path: options.path ?? scope?.path });
    },

    recall: async (input = {}) => recall(store, parseInput(pastRecallInput, input)),
  };
}
