import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Host } from '@sitelore/engine';
import type { Policy } from '@sitelore/gates';
import { Downloads, findSaved, type HomePaths, saveOutput, stageFiles } from '@sitelore/home';
import { type Question, SiteloreError, type UploadFile } from '@sitelore/protocol';
import { readStorageState } from '@sitelore/protocol/node';
import { unlessAborted } from './abort.js';

export type Ask = (question: Question) => Promise<'once' | 'no'>;

/** Nothing outlasts the session but the files in `paths`. */
export function hostFor(paths: HomePaths, policy: Policy, ask: Ask | undefined): Host {
  const downloads = new Downloads(paths);
  const staged = new Map<string, UploadFile>();
  return {
    version: createRequire(import.meta.url)('../package.json').version,
    storage: { get: async () => undefined, set: async () => {} },
    async ask({ question }, signal) {
      if (!ask) return 'nobody';
      const answer = await unlessAborted(signal, async () => ask({ ...question, always: [], reads: [] }));
      // Only this very word is a yes: not `true`, and not an answer that was forgotten.
      return answer === 'once' ? 'once' : 'no';
    },
    async stageFiles(request) {
      const files = stageFiles(request.paths, process.cwd(), policy, paths);
      for (const file of files) staged.set(file.sha256, file);
      return files;
    },
    async readStaged({ sha256 }) {
      const file = staged.get(sha256);
      if (!file)
        throw new SiteloreError('upload_refused', 'That file was not staged for this call.', 'Upload it again.');
      return { base64: readFileSync(file.path, 'base64') };
    },
    saveOutput: async (file) => saveOutput(paths, {}, file),
    readState: async ({ name }) => readStorageState(findSaved(paths, {}, name)),
    keepDownload: async ({ path, url }) => ({ download: downloads.keep(path, url) }),
    listDownloads: async () => downloads.list(),
  };
}
