import fs from 'node:fs';
import { errnoOf } from '../errors.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../format/text.js';
import { ifPresent, lstatIfPresent, sha256 } from './files.js';
import { SITES, SKILL_FILE } from './layout.js';

/** A file as last seen: its bytes, or why they cannot be had. */
export type Seen = { bytes: Buffer; sha256: string; fault?: undefined } | { fault: string; sha256?: undefined };

/** File times are coarse, so something changed this recently could change again unnoticed, and is read again. */
const SETTLE_MS = 50;
const COARSE_SETTLE_MS = 2100;
const MARKDOWN = /\.(md|markdown)$/i;
const IGNORED = /^[.~#]|^(readme\.md|node_modules)$/i;

function stampOf({ ino, size, mtimeMs, ctimeMs }: fs.Stats): string | undefined {
  const settled = Math.abs(Date.now() - ctimeMs) > (ctimeMs % 1000 === 0 ? COARSE_SETTLE_MS : SETTLE_MS);
  return settled ? `${ino} ${size} ${mtimeMs} ${ctimeMs}` : undefined;
}

/** The folders whose listings lead to a path, outermost first. */
function dirsAbove(path: string): string[] {
  const [top, site, rest] = path.split('/');
  return top === SITES && rest ? ['', SITES, `${SITES}/${site}`] : top === SITES ? ['', SITES] : [''];
}

/**
 * Mirrors the notes of one folder: `NAME.md` and `NAME/SKILL.md`, at the top and under `sites/SITE/`.
 * It asks the disk at each read instead of subscribing to events, which arrive late or not at all.
 */
export class NoteFolder {
  readonly #dirs = new Map<string, { stamp?: string; children: Set<string> }>([['', { children: new Set() }]]);
  readonly #files = new Map<string, { stamp?: string; seen?: Seen }>();
  /** Paths with nothing readable yet. They could turn out to be about any site, so every look takes them in. */
  readonly #unreadable = new Set<string>();
  readonly #fileRound = inRotation(this.#files);
  readonly #dirRound = inRotation(this.#dirs);

  constructor(
    readonly root: string,
    private readonly onChange: (path: string) => void,
  ) {}

  get(path: string): Seen | undefined {
    return this.#files.get(path)?.seen;
  }

  /** Notices changes to `paths`, new files at the top or in `dirs`, and changes to the next `others` files in turn. */
  look(dirs: readonly string[], paths: readonly string[], others: number): void {
    const inTurn = this.#fileRound(others);
    const listings = new Set(['', SITES, ...dirs, ...this.#dirRound(others / 4)]);
    for (const path of paths) for (const dir of dirsAbove(path)) listings.add(dir);
    for (const dir of listings) this.#checkDir(dir);
    for (const path of new Set([...paths, ...this.#unreadable, ...inTurn])) this.#checkFile(path);
  }

  #checkDir(dir: string): void {
    const known = this.#dirs.get(dir);
    if (!known) return;
    const full = `${this.root}/${dir}`;
    const stats = lstatIfPresent(full);
    const stamp = stats && stampOf(stats);
    if (stamp && stamp === known.stamp) return;

    const before = known.children;
    known.stamp = stamp;
    known.children = new Set(listChildren(full, dir));
    for (const child of before) if (!known.children.has(child)) this.#drop(child);
    for (const child of known.children) if (!before.has(child)) this.#add(child);
  }

  #add(child: string): void {
    if (child.endsWith('/')) {
      this.#dirs.set(child.slice(0, -1), { children: new Set() });
      this.#checkDir(child.slice(0, -1));
    } else {
      this.#files.set(child, {});
      this.#unreadable.add(child);
    }
  }

  #drop(child: string): void {
    if (child.endsWith('/')) {
      for (const inner of this.#dirs.get(child.slice(0, -1))?.children ?? []) this.#drop(inner);
      this.#dirs.delete(child.slice(0, -1));
    } else {
      this.#files.delete(child);
      this.#unreadable.delete(child);
      this.onChange(child);
    }
  }

  #checkFile(path: string): void {
    const known = this.#files.get(path);
    if (!known) return;
    const full = `${this.root}/${path}`;
    let seen: Seen | undefined;
    try {
      const stats = lstatIfPresent(full);
      const stamp = stats && stampOf(stats);
      if (stamp && stamp === known.stamp) return;
      seen = stats ? readNote(full, stats) : explainAbsence(full);
      known.stamp = stamp;
    } catch (error) {
      if (!errnoOf(error)) throw error;
      seen = errnoOf(error) === 'ENOENT' ? undefined : { fault: `It cannot be read (${errnoOf(error)}).` };
      known.stamp = undefined;
    }
    if (seen?.sha256) this.#unreadable.delete(path);
    else this.#unreadable.add(path);
    if (seen?.sha256 === known.seen?.sha256 && seen?.fault === known.seen?.fault) return;
    known.seen = seen;
    this.onChange(path);
  }
}

/** The notes that a folder may hold, and with a final slash the folders of more. */
function listChildren(full: string, dir: string): string[] {
  let entries: fs.Dirent[];
  try {
    entries = ifPresent(() => fs.readdirSync(full, { withFileTypes: true })) ?? [];
  } catch (error) {
    // Trying a file inside reports the same cause, and keeps one closed folder from hiding the others.
    if (dir && errnoOf(error) === 'EACCES') return [`${dir}/${SKILL_FILE}`];
    throw error;
  }
  return entries.flatMap((entry) => {
    const path = dir ? `${dir}/${entry.name}` : entry.name;
    if (IGNORED.test(entry.name)) return [];
    if (entry.isDirectory()) return path === SITES || dir === SITES ? `${path}/` : `${path}/${SKILL_FILE}`;
    return entry.isSymbolicLink() || MARKDOWN.test(entry.name) ? path : [];
  });
}

function readNote(full: string, stats: fs.Stats): Seen {
  if (stats.isSymbolicLink()) return { fault: 'It is a link, and links are not followed. Put the file itself here.' };
  if (!stats.isFile()) return { fault: 'It is not an ordinary file.' };
  if (stats.size > MAX_FILE_BYTES) return { fault: fileTooLarge().message };
  const bytes = fs.readFileSync(full);
  return { bytes, sha256: sha256(bytes) };
}

function explainAbsence(full: string): Seen | undefined {
  if (!full.endsWith(`/${SKILL_FILE}`)) return undefined;
  const names = ifPresent(() => fs.readdirSync(full.slice(0, -SKILL_FILE.length))) ?? [];
  const stray = names.some((name) => MARKDOWN.test(name) && name !== SKILL_FILE && !IGNORED.test(name));
  const fault = `It is missing, and no other file in its folder is read. Rename one to ${SKILL_FILE}, or move it up.`;
  return stray ? { fault } : undefined;
}

/** Gives a map's keys a few at a time, starting again after the last. */
function inRotation(map: Map<string, unknown>): (count: number) => string[] {
  let cursor = map.keys();
  return (count) => {
    const keys: string[] = [];
    while (keys.length < Math.min(count, map.size)) {
      const { done, value } = cursor.next();
      if (done) cursor = map.keys();
      else keys.push(value);
    }
    return keys;
  };
}
