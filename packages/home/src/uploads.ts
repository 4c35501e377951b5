import { createHash } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Policy } from '@sitelore/gates';
import { LIMITS, messageOf, randomHex, SiteloreError, type UploadFile } from '@sitelore/protocol';
import { lookup } from 'mrmime';
import { Downloads } from './downloads.js';
import { writePrivateFile } from './files.js';
import type { HomePaths } from './home.js';
import { partsBelow, realPathOf } from './output-name.js';

const KEY_FILE = /^(id_(rsa|dsa|ecdsa|ed25519)|.*\.(pem|key|p12|pfx|kdbx|jks|keystore|ppk))$/i;
const KEY_CONTENT = /-----BEGIN [A-Z ]*PRIVATE KEY|PuTTY-User-Key-File/;
/** Playwright's storage state, which signs in whoever has it. */
const SIGN_INS = /^\W{0,20}"cookies"\s*:\s*\[[\s\S]*"origins"\s*:/;
/** A page reads its files only when the form is sent, which may be much later. */
const SWEEP_MS = 60 * 60 * 1000;
const KEPT_MS = 24 * 60 * 60 * 1000;

const isKey = (name: string, bytes: Buffer): boolean =>
  KEY_FILE.test(name) || [KEY_CONTENT, SIGN_INS].some((shape) => shape.test(bytes.toString('latin1')));

const partsWithin = (directory: string, path: string): string[] | undefined =>
  partsBelow(realPathOf(directory) ?? directory, path);

function readAllowed(given: string, cwd: string, policy: Policy, paths: HomePaths): Buffer {
  const refuse = (cause: string, nextStep = 'Choose another file.'): SiteloreError =>
    new SiteloreError('upload_refused', `${JSON.stringify(given)} ${cause}.`, nextStep);
  const path = realPathOf(resolve(cwd, given));
  const ways = policy.upload.directories.flatMap((directory) =>
    [partsWithin(directory, path ?? resolve(cwd, given))].filter((parts) => parts !== undefined),
  );
  // Said before "does not exist", so that nothing is learnt about files elsewhere.
  if (ways.length === 0)
    throw refuse(
      'is not in a directory that the policy lists',
      `The person can add its directory to upload.directories in ${paths.policy}.`,
    );
  if (!path) throw refuse('does not exist', 'Check the path.');
  if (partsWithin(paths.root, path)) throw refuse("is part of Sitelore's own state");
  if (ways.every((parts) => parts.some((part) => part.startsWith('.'))))
    throw refuse('is a hidden file, or in a hidden folder');
  if (!statSync(path).isFile()) throw refuse('is not a plain file');

  const file = openSync(path, constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0));
  try {
    const { nlink, size } = fstatSync(file);
    if (nlink > 1) throw refuse('is a hard link');
    if (size > LIMITS.uploadBytes) throw refuse(`is over ${LIMITS.uploadBytes / 1024 / 1024} MB`);
    const bytes = readFileSync(file);
    if (isKey(basename(path), bytes)) throw refuse('looks like key material');
    return bytes;
  } finally {
    closeSync(file);
  }
}

function readDownloaded(id: string, paths: HomePaths): { name: string; bytes: Buffer } | undefined {
  const file = new Downloads(paths).toUpload(id);
  if (file && isKey(file.name, file.bytes))
    throw new SiteloreError('upload_refused', `Download ${id} looks like key material.`, 'Choose another file.');
  return file;
}

function sweepUploads({ uploads }: HomePaths): void {
  if (!statSync(uploads, { throwIfNoEntry: false })) return;
  for (const folder of readdirSync(uploads).map((name) => join(uploads, name))) {
    if (Date.now() - statSync(folder).mtimeMs > KEPT_MS) rmSync(folder, { recursive: true, force: true });
  }
}

/** Removes old copies now and every hour, until `signal` aborts. */
export function keepUploadsSwept(paths: HomePaths, signal: AbortSignal): void {
  const sweep = (): void => {
    try {
      sweepUploads(paths);
    } catch (error) {
      console.error(`Old copies of uploads could not be removed: ${messageOf(error)}`);
    }
  };
  sweep();
  const timer = setInterval(sweep, SWEEP_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Checks files against the policy and copies them, so that what is sent is what was shown. */
export function stageFiles(
  given: string[],
  cwd: string,
  policy: Policy,
  paths: HomePaths,
  attached?: (path: string) => { name: string; bytes: Buffer } | undefined,
): UploadFile[] {
  const files = given.map(
    (path) =>
      attached?.(path) ??
      readDownloaded(path, paths) ?? { name: basename(path), bytes: readAllowed(path, cwd, policy, paths) },
  );
  return files.map(({ name, bytes }) => {
    const path = join(paths.uploads, randomHex(8), name);
    writePrivateFile(path, bytes);
    return {
      name,
      path,
      size: bytes.length,
      type: lookup(name) ?? 'application/octet-stream',
      sha256: createHash('sha256').update(bytes).digest('hex'),
    };
  });
}
