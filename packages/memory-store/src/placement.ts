import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { enclosingSites } from '@sitelore/scope';
import { createTwoFilesPatch } from 'diff';
import type { Catalog } from './catalog.js';
import { lstatIfPresent, makeDir, randomHex, sha256 } from './disk/files.js';
import type { Transaction } from './disk/journal.js';
import { itemFile, versionFile, versionsDir } from './disk/layout.js';
import type { Change } from './disk/log.js';
import { MemoryError } from './errors.js';
import { parseOwnDocument, refuseSecrets, renderDocument } from './format/document.js';
import { toName } from './format/fields.js';
import { describedBy } from './hand-edits.js';
import type { Item, ItemDocument } from './item.js';
import { changeTo, hasFile, type ItemRecord, NO_SITE } from './ledger.js';
import { namesakesOf, refuseRename } from './names.js';
import { sitesOf, sitesOverlap } from './tombstones.js';

/** A document to store. Its name and description are made up if it has none. */
export type NewDocument = Omit<ItemDocument, 'name' | 'description'> & Partial<ItemDocument>;

export interface Prepared {
  document: ItemDocument;
  bytes: Buffer;
}

/** Renders a document and reads it back, so that what we check is what will load. */
export function prepare(id: string, input: NewDocument): Prepared {
  // Only a name that a person chose reaches a file name, and so the log. A file with none is named after its kind.
  const chosen = input.source === 'person' && input.name !== input.kind ? toName(input.name ?? '') : '';
  const name = chosen || `${toName(input.scopes[0]?.site ?? '', 36) || input.kind}-${id}`;
  const bytes = renderDocument({ ...input, name, description: input.description ?? '' });
  const document = parseOwnDocument(bytes);
  refuseSecrets(document);
  return { document, bytes };
}

/** The index keys under which anything that reaches a document's sites is found. */
export function sitesAround(document: Pick<ItemDocument, 'scopes'>): string[] {
  return document.scopes.length > 0 ? document.scopes.flatMap(({ site }) => enclosingSites(site)) : [NO_SITE];
}

/** What a document would take the place of: the item that it corrects, and any with its key on its site. */
export function replacedBy(catalog: Catalog, document: ItemDocument): Item[] {
  const sites = sitesOf(document);
  const sameKey = namesakesOf(catalog, document);
  const target = catalog.ledger.records.get(document.supersedes ?? '');
  const fits = target?.kind === document.kind && sitesOverlap(target.sites, sites);
  const corrected = fits ? catalog.load(target)?.item : undefined;
  return [...new Set(corrected ? [corrected, ...sameKey] : sameKey)];
}

/** The same answer for a missing item as for another site's, so that an agent cannot probe for ids. */
export function requireCorrected(document: ItemDocument, replaced: readonly Item[]): void {
  if (!document.supersedes) return;
  if (!document.reason) throw new MemoryError('invalid_arguments', 'A correction needs a reason.', 'Say what changed.');
  if (replaced.some(({ id }) => id === document.supersedes)) return;
  const what = `This site has no ${document.kind} ${document.supersedes} to correct.`;
  throw new MemoryError('not_found', what, 'Recall the site for the present ids.');
}

/** Makes a document active, and in the same step retires what it replaces. */
export function activation(
  catalog: Catalog,
  start: Pick<Change, 'action' | 'id' | 'before' | 'file'>,
  prepared: Prepared,
): Transaction {
  const { document, bytes } = prepared;
  const { id, file = freeFile(catalog, id, document) } = start;
  refuseRename(catalog, document);
  const after = sha256(bytes);
  const validTo = document.validFrom ?? catalog.ledger.records.get(id)?.events[0]?.at ?? catalog.now();
  const replaced = replacedBy(catalog, document)
    .filter((item) => item.id !== id)
    .map((item) => catalog.record(item.id));
  return {
    changes: [
      ...replaced.map((record) => changeTo(record, 'superseded', { state: 'retired', replacedBy: id, validTo })),
      { ...start, ...describedBy(document), state: 'active', after, file },
    ],
    writes: [versionFile(id, after), file].map((path) => ({ path, bytes })),
    removes: replaced.flatMap((record) => record.file ?? []),
  };
}

/** Our own folder, and the names of Windows's devices, which Explorer and git cannot open there. */
const RESERVED = /^(sites|con|prn|aux|nul|(com|lpt)\d)$/;

function freeFile(catalog: Catalog, id: string, { name, scopes }: ItemDocument): string {
  const file = itemFile(scopes[0]?.site, name);
  const taken = RESERVED.test(name) || catalog.ledger.lastAt(file) || lstatIfPresent(dirname(join(catalog.root, file)));
  return taken ? itemFile(scopes[0]?.site, `${name}-${id}`) : file;
}

/** A hand edit that does not load is in no version, so it is copied beside them before its file is touched. */
export function keepUnreadable(catalog: Catalog, record: ItemRecord): void {
  const file = join(catalog.root, record.file ?? '');
  if ((hasFile(record) && catalog.load(record)) || !lstatIfPresent(file)?.isFile()) return;
  const copy = join(catalog.root, versionsDir(record.id), `unreadable-${randomHex(4)}`);
  makeDir(dirname(copy));
  fs.copyFileSync(file, copy);
  fs.chmodSync(copy, 0o600);
}

export function diffOf(before: string, after: string): string {
  const patch = createTwoFilesPatch('before', 'after', before && `${before}\n`, `${after}\n`, '', '', {
    maxEditLength: 2000,
  });
  if (patch === undefined) return 'Too much has changed to show as a diff.\n';
  return patch.includes('\n@@') ? patch.slice(patch.indexOf('\n@@') + 1) : '';
}

/** What a diff compares: where an item applies, its text and its data. */
export function comparable({ scopes, text, data }: ItemDocument): string {
  const places = scopes.map(({ site, path = '', exactHost }) => `${site}${path}${exactHost ? ' (exact host)' : ''}`);
  return [`Applies to: ${places.join(', ') || 'every site'}`, text, JSON.stringify(data, null, 2)]
    .filter(Boolean)
    .join('\n');
}
