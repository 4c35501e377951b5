import { ScrubberError } from './errors.js';
import { formatHandle, HANDLE, hasHandle, ID_LENGTH, redacted, TAG_LENGTH } from './handle.js';
import { findKnownValues, spellingsOf } from './known-values.js';
import { randomString } from './random.js';
import { type Entry, MAX_VALUE_CHARS, MAX_VALUES, type SealerState } from './sealer-state.js';
import { blankProtected, findInBlanked } from './secrets/find.js';
import type { SecretKind } from './secrets/kinds.js';
import { mergeSpans, replaceSpans, type Span } from './span.js';

export interface SealerOptions {
  state?: SealerState | undefined;
  now: () => number;
  /** Called with the new state after each call that changed it. */
  onChange?: ((state: SealerState) => void) | undefined;
}

export interface Sealer {
  /** Replaces each secret in text read on `host` with a handle, and defuses forged handles. */
  seal(text: string, host: string): string;
  /** Registers a value, such as a password just typed, to be sealed wherever it shows up. Returns its handle. */
  remember(value: string, host: string, kind?: SecretKind): string;
  hasHandle(text: string): boolean;
  /** Puts the values back, and says where they were read. Throws `unknown_handle`. */
  unseal(text: string): { text: string; hosts: string[] };
  readonly state: SealerState;
}

const LIFETIME_MS = 2 * 60 * 60 * 1000;
/** Seeing a value again extends its life, but not so often that every result causes a write. */
const REFRESH_MS = 60 * 1000;
/** Known values outlast detected ones, yet may not fill the store. */
const MAX_KNOWN = MAX_VALUES / 2;
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const HANDLES = new RegExp(HANDLE, 'g');

const unknownHandle = (): ScrubberError =>
  new ScrubberError(
    'unknown_handle',
    'That secret handle is incomplete, unknown or expired.',
    'Read the secret from its page again, and pass the whole handle with its brackets.',
  );

export function createSealer({ state, now, onChange }: SealerOptions): Sealer {
  const tag = state?.tag ?? randomString(ALPHABET, TAG_LENGTH);
  let entries: Entry[] = state?.entries.map((entry) => ({ ...entry })) ?? [];
  let changed = false;

  const snapshot = (): SealerState => ({ version: 1, tag, entries: entries.map((entry) => ({ ...entry })) });

  function update<T>(work: () => T): T {
    const live = entries.filter((entry) => now() - entry.seenAt < LIFETIME_MS);
    changed = live.length < entries.length;
    entries = live;
    try {
      return work();
    } finally {
      if (changed) onChange?.(snapshot());
    }
  }

  const oldestFirst = (): Entry[] => entries.toSorted((a, b) => a.seenAt - b.seenAt);

  function touch(entry: Entry): Entry {
    if (now() - entry.seenAt >= REFRESH_MS) {
      entry.seenAt = now();
      changed = true;
    }
    return entry;
  }

  function markKnown(entry: Entry): void {
    if (entry.known) return;
    const known = oldestFirst().filter((other) => other.known);
    if (known[0] && known.length >= MAX_KNOWN) known[0].known = false;
    entry.known = true;
    changed = true;
  }

  /** Makes room if it must, but never by dropping a handle that is `inUse` in the text being sealed. */
  function add(kind: SecretKind, value: string, host: string, inUse: ReadonlySet<Entry>): Entry | undefined {
    if (!value || value.length > MAX_VALUE_CHARS) return undefined;
    if (entries.length >= MAX_VALUES) {
      const spare = entries.some((entry) => !entry.known && !inUse.has(entry));
      if (!spare) return undefined;
      const dropped = oldestFirst().find((entry) => !entry.known && !inUse.has(entry));
      entries = entries.filter((entry) => entry !== dropped);
    }
    const handle = formatHandle(kind, value, tag + randomString(ALPHABET, ID_LENGTH), host);
    if (entries.some((entry) => entry.handle === handle)) return add(kind, value, host, inUse);
    const entry = { handle, kind, value, host, seenAt: now(), known: false };
    entries.push(entry);
    changed = true;
    return entry;
  }

  function seal(untrusted: string, host: string): string {
    const text = untrusted.replace(HANDLES, (handle, its) => (its === tag ? handle : '[redacted:forged_handle]'));
    const blanked = blankProtected(text);
    const inUse = new Set<Entry>();
    const earlier = new Set(entries);
    const sealed = replace(text, [...findInBlanked(blanked), ...findKnownValues(blanked, entries)], host, inUse);
    // A value just found by its label may also stand elsewhere without one.
    const added = entries.filter((entry) => !earlier.has(entry));
    return added.length > 0 ? replace(sealed, findKnownValues(blankProtected(sealed), added), host, inUse) : sealed;
  }

  function replace(text: string, findings: Span<SecretKind>[], host: string, inUse: Set<Entry>): string {
    const spans = mergeSpans(findings);
    if (spans.length === 0) return text;
    const bySpelling = new Map(entries.flatMap((entry) => [...spellingsOf(entry.value)].map((s) => [s, entry])));
    for (const { start, end } of spans) {
      const entry = bySpelling.get(text.slice(start, end));
      if (entry) inUse.add(entry);
    }
    return replaceSpans(text, spans, ({ kind, start, end }) => {
      const found = text.slice(start, end);
      // A key inside JSON has its line breaks escaped; typed back, it needs real ones.
      const value = kind === 'private_key' ? found.replace(/(?:\\r)?\\n/g, '\n') : found;
      const entry = bySpelling.get(found) ?? add(kind, value, host, inUse);
      if (!entry) return redacted(kind);
      bySpelling.set(found, entry);
      inUse.add(entry);
      return touch(entry).handle;
    });
  }

  function remember(value: string, host: string, kind: SecretKind): string {
    const entry = entries.find((other) => other.value === value) ?? add(kind, value, host, new Set());
    if (!entry) return redacted(kind);
    markKnown(touch(entry));
    return entry.handle;
  }

  function unseal(sealed: string): { text: string; hosts: string[] } {
    if (hasHandle(sealed.replace(HANDLES, ' '))) throw unknownHandle();
    const hosts = new Set<string>();
    const text = sealed.replace(HANDLES, (handle) => {
      const entry = entries.find((other) => other.handle === handle);
      if (!entry) throw unknownHandle();
      // It is about to be typed into a field, where no label may give it away.
      markKnown(touch(entry));
      hosts.add(entry.host);
      return entry.value;
    });
    return { text, hosts: [...hosts] };
  }

  return {
    seal: (text, host) => update(() => seal(text, host)),
    remember: (value, host, kind = 'password') => update(() => remember(value, host, kind)),
    unseal: (text) => update(() => unseal(text)),
    hasHandle,
    get state() {
      return snapshot();
    },
  };
}
