import { rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { MAX_FILE_BYTES, MemoryError, type Problem } from '@sitelore/memory-store';
import { scrubLine } from '@sitelore/scrubber';
import { type Git, gitIn } from './git.js';

export const FOLDER = 'sitelore';
const ITEM_PATH = new RegExp(`^${FOLDER}/[^/\\p{Cc}"]+/[^/\\p{Cc}"]+/SKILL\\.md$`, 'u');
const MAX_FILES = 5000;
const MAIN = 'refs/heads/main';
const THEIRS = 'refs/sitelore/theirs';
const OURS = 'refs/sitelore/ours';

export interface RemoteFile {
  path: string;
  bytes: Buffer;
  /** The author of its last commit, as that commit claims. */
  author: string;
}

export interface Snapshot {
  branch: string;
  /** Undefined while the remote has no commit. */
  commit?: string;
  files: RemoteFile[];
  unread: Problem[];
  /** The paths of whatever else is at or under our folder. */
  others: string[];
}

/** A file to write, or with no bytes to remove. */
export interface Edit {
  path: string;
  bytes?: Buffer;
}

/** A git remote, reached through a bare repository: nothing that it sends is ever checked out. */
export class Remote {
  private readonly git: Git;

  constructor(
    private readonly gitDir: string,
    private readonly address: string,
  ) {
    this.git = gitIn(gitDir);
  }

  async fetch(): Promise<Snapshot> {
    await this.git(['init', '--bare', '--quiet', '--template=']);
    const refs = String(await this.git(['ls-remote', '--symref', '--', this.address, 'HEAD', MAIN]));
    if (!/\t(HEAD|refs\/heads\/main)$/m.test(refs))
      return { branch: await this.#unbornBranch(), files: [], unread: [], others: [] };
    const branch = /^ref: (refs\/heads\/\S+)\tHEAD$/m.exec(refs)?.[1] ?? MAIN;
    await this.git(['fetch', '--quiet', '--no-tags', '--', this.address, `+${branch}:${THEIRS}`]);
    const commit = String(await this.git(['rev-parse', THEIRS])).trim();
    return { branch, commit, ...(await this.#readFiles()) };
  }

  /** Adds one commit on top of `base`. It fails, and changes nothing, if someone else pushed first. */
  async push(base: Snapshot, edits: readonly Edit[], message: string, author: string | undefined): Promise<void> {
    const data = (bytes: Buffer): Buffer[] => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from('\n')];
    const quoted = (path: string): string => `"${path.replaceAll('\\', '\\\\')}"`;
    const stream = [
      Buffer.from(`commit ${OURS}\ncommitter ${await this.#identity(author)} now\n`),
      ...data(Buffer.from(`${message}\n`)),
      Buffer.from(base.commit ? `from ${base.commit}\n` : ''),
      ...edits.flatMap(({ path, bytes }) =>
        bytes ? [Buffer.from(`M 100644 inline ${quoted(path)}\n`), ...data(bytes)] : Buffer.from(`D ${quoted(path)}\n`),
      ),
    ];
    await this.git(['update-ref', '-d', OURS]);
    await this.git(['fast-import', '--quiet', '--date-format=now'], Buffer.concat(stream));
    await this.git(['push', '--quiet', '--', this.address, `${OURS}:${base.branch}`]);
  }

  /** The default branch of a remote that has none yet, which only a clone is told. On another, nobody would see ours. */
  async #unbornBranch(): Promise<string> {
    const clone = join(this.gitDir, 'probe.git');
    const git = gitIn(clone, 'init.defaultBranch=main');
    try {
      await git([
        'clone',
        '--bare',
        '--quiet',
        '--template=',
        '--single-branch',
        '--no-local',
        '--',
        this.address,
        clone,
      ]);
      return String(await git(['symbolic-ref', 'HEAD'])).trim();
    } finally {
      rmSync(clone, { recursive: true, force: true });
    }
  }

  async #identity(author: string | undefined): Promise<string> {
    const plain = (text: unknown): string => scrubLine(String(text).replace(/[<>]/g, ''), 100);
    const setting = async (key: string) => plain(await this.git(['config', '--default', '', '--get', key]));
    const name = plain(author ?? '') || (await setting('user.name')) || plain(userInfo().username);
    return `${name} <${await setting('user.email')}>`;
  }

  async #readFiles(): Promise<Pick<Snapshot, 'files' | 'unread' | 'others'>> {
    const listing = String(await this.git(['ls-tree', '-r', '-l', '-z', THEIRS, '--', FOLDER]));
    const all = [...listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)].map(
      ([, mode = '', hash = '', size, path = '']) => ({ mode, hash, size: Number(size), path }),
    );
    const entries = all.filter(({ path }) => ITEM_PATH.test(path));
    const others = all.map(({ path }) => path).filter((path) => !ITEM_PATH.test(path));
    if (entries.length > MAX_FILES) {
      throw new MemoryError('too_large', `The remote holds over ${MAX_FILES} items.`, 'Split it into several.');
    }
    const readable = ({ mode, size }: (typeof entries)[number]) => mode.startsWith('100') && size <= MAX_FILE_BYTES;
    const wanted = entries.filter(readable);
    const hashes = Buffer.from(wanted.map(({ hash }) => `${hash}\n`).join(''));
    const [blobs, authors] = await Promise.all([this.git(['cat-file', '--batch'], hashes), this.#authors()]);
    let offset = 0;
    const files = wanted.map(({ path, size }) => {
      const start = blobs.indexOf('\n', offset) + 1;
      offset = start + size + 1;
      return { path, bytes: blobs.subarray(start, start + size), author: authors.get(path) || 'someone unnamed' };
    });
    const message = `It is a link, or over ${MAX_FILE_BYTES / 1024} KB. Have its author publish a smaller file.`;
    return {
      files,
      others,
      unread: entries.filter((entry) => !readable(entry)).map(({ path }) => ({ file: path, message })),
    };
  }

  async #authors(): Promise<Map<string, string>> {
    const options = ['-z', '--no-renames', '--no-show-signature', '--name-only', '--format=%x00%x00%an'];
    const log = String(await this.git(['log', ...options, THEIRS, '--', FOLDER]));
    const authors = new Map<string, string>();
    for (const commit of log.split(/\0{2,}/).reverse()) {
      const [author = '', ...paths] = commit.split(/\0\n?/);
      for (const path of paths) authors.set(path, scrubLine(author, 45));
    }
    return authors;
  }
}
