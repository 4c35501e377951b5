// The worker's side of in-page/chooser.ts. A chooser's `sessionId` is the id of its frame.
import { SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import { surface } from '../platform/surface.js';
import type { Tab } from '../tabs/tab.js';
import type { ChosenFile } from './in-page/chooser.js';

type Chooser = NonNullable<Tab['fileChooser']>;

const gone = (): SiteloreError =>
  new SiteloreError('no_file_chooser', 'The file chooser has gone.', "Click the page's upload control again.");

export async function chooserAddress(tab: Tab, { backendNodeId, sessionId }: Chooser): Promise<string> {
  const read = (id: string): unknown => globalThis.sitelore?.chooser?.address(Number(id));
  const url = await surface.run(tab.id, Number(sessionId), read, String(backendNodeId)).catch(() => undefined);
  return z.string().safeParse(url).data ?? Promise.reject(gone());
}

export async function giveFiles(tab: Tab, { backendNodeId, sessionId }: Chooser, files: ChosenFile[]): Promise<void> {
  const give = (json: string): unknown => {
    const { id, files } = JSON.parse(json);
    return globalThis.sitelore?.chooser?.give(id, files);
  };
  if (!(await surface.run(tab.id, Number(sessionId), give, JSON.stringify({ id: backendNodeId, files })))) throw gone();
}
