// What an agent reads about sessions. Purposes, reasons, addresses and file names are not our words, and are fenced.
import { basename } from 'node:path';
import type { Part, SessionSummary } from '@sitelore/protocol';
import { scrubLine } from '@sitelore/scrubber';
import { filesIn, type SessionFolder } from './folder.js';
import { holderOf } from './lock.js';
import { type Row, readLog } from './log.js';
import { readLogins } from './logins.js';

const ROWS = 30;
const LISTED = 20;
const PAGE_CHARS = 12_000;
const ARCHIVE = /\.har$|^trace-.*\.json\.gz$/;

export const say = (text: string): Part => ({ from: 'sitelore', text });
const quote = (lines: string[]): Part[] =>
  lines.length > 0 ? [{ from: 'page', text: lines.map((line) => scrubLine(line, 1_200)).join('\n') }] : [];

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export async function summarise(folder: SessionFolder): Promise<SessionSummary> {
  const { purpose, createdAt } = folder.read();
  return { name: folder.name, purpose, createdAt, bytes: await folder.bytes(), usedBy: holderOf(folder)?.client };
}

const lineOf = ({ name, purpose, bytes, usedBy }: SessionSummary, isYours: boolean): string =>
  `${name} (${sizeOf(bytes)}, ${isYours ? 'in use by you' : usedBy ? `in use by ${usedBy}` : 'free'}): ${purpose || 'no purpose given'}`;

interface Paging {
  before?: number;
  limit?: number;
}

/** The last ones that fit on a page. */
function lastPage<Line extends { text: string }>(lines: Line[]): Line[] {
  let chars = 0;
  return lines
    .toReversed()
    .filter(({ text }) => {
      chars += text.length + 1;
      return chars <= PAGE_CHARS;
    })
    .reverse();
}

/** Pages back from the end, as the log does. Only the folders of this page are measured. */
export async function describeList(
  folders: SessionFolder[],
  yours: string | undefined,
  { before = folders.length + 1, limit = ROWS }: Paging,
): Promise<Part[]> {
  if (folders.length === 0) return [say('There are no sessions. Create one.')];
  const earlier = folders.slice(0, before - 1);
  const lines = earlier
    .slice(-limit)
    .map(async (folder) => ({ text: `- ${lineOf(await summarise(folder), folder.dir === yours)}` }));
  const shown = lastPage(await Promise.all(lines));
  const left = earlier.length - shown.length;
  return [
    say(`Sessions: ${folders.length}`),
    ...quote(shown.map(({ text }) => text)),
    ...(left > 0 ? [say(`For the ${left} before these, give before: ${left + 1}.`)] : []),
  ];
}

function section(title: string, lines: string[]): string[] {
  const more = lines.length > LISTED ? [`and ${lines.length - LISTED} more`] : [];
  return [`${title}: ${[...lines.slice(0, LISTED), ...more].join(', ') || 'none'}`];
}

async function describeContents(folder: SessionFolder, isBlocked: (url: string) => boolean): Promise<string[]> {
  const filesOf = async (entry: 'output' | 'downloads'): Promise<{ name: string; text: string }[]> =>
    (await filesIn(folder.path(entry)))
      .sort((a, b) => b.changedAt - a.changedAt)
      .map(({ path, bytes }) => ({ name: basename(path), text: `${basename(path)} (${sizeOf(bytes)})` }));
  const [output, downloads] = await Promise.all([filesOf('output'), filesOf('downloads')]);
  const texts = (files: typeof output, isArchive?: boolean): string[] =>
    files.filter(({ name }) => isArchive === undefined || ARCHIVE.test(name) === isArchive).map(({ text }) => text);
  const logins = readLogins(folder).filter(({ host }) => !isBlocked(`https://${host}/`));
  const hosts = (isLikely: boolean): string[] =>
    logins.filter((login) => login.isLikely === isLikely).map(({ host }) => host);
  return [
    ...section('Likely logins, judged by cookies', hosts(true)),
    ...section('Other sites with cookies', hosts(false)),
    ...section('Archives in output/', texts(output, true)),
    ...section('Other files in output/', texts(output, false)),
    ...section('Files in downloads/', texts(downloads)),
  ];
}

function rowOf(
  { call, at, client, tool, target, why, outcome, page }: Row,
  isBlocked: (url: string) => boolean,
): string {
  const head = `${call}. ${at.slice(0, 19)}Z ${client}: ${tool}`;
  if (outcome === 'blocked_site' || [target, page ?? ''].some((url) => /^https?:/i.test(url) && isBlocked(url)))
    return `${head} (a blocked site)`;
  const end = outcome ?? 'unsettled: it may or may not have happened';
  return `${head}${target && ` ${target}`} → ${end}${page && page !== target ? ` at ${page}` : ''}${why ? ` | why: ${why}` : ''}`;
}

/** The newest calls first. What the folder holds is on the first page only. */
export async function catchUp(
  folder: SessionFolder,
  isYours: boolean,
  { before, limit = ROWS }: Paging,
  isBlocked: (url: string) => boolean,
): Promise<Part[]> {
  const all = readLog(folder);
  const rows = all.filter(({ call }) => before === undefined || call < before);
  const shown = lastPage(rows.slice(-limit).map((row) => ({ call: row.call, text: rowOf(row, isBlocked) })));
  const first = shown[0]?.call;
  const contents = async (): Promise<Part[]> => [
    say(`The folder ${folder.dir} holds now:`),
    ...quote([lineOf(await summarise(folder), isYours), ...(await describeContents(folder, isBlocked))]),
  ];
  return [
    ...(before === undefined ? await contents() : []),
    say(first ? `Calls ${first} to ${shown.at(-1)?.call} of ${all.at(-1)?.call}:` : 'No calls are logged there.'),
    ...quote(shown.map(({ text }) => text)),
    ...(rows.length > shown.length ? [say(`For earlier ones, give before: ${first}.`)] : []),
  ];
}
