import { SiteloreError, type UploadFile } from '@sitelore/protocol';
import * as z from 'zod';
import type { PageAction } from '../action/action.js';
import { gate } from '../action/gate.js';
import { chooserAddress, giveFiles } from '../firefox/upload.js';
import type { Tab } from '../tabs/tab.js';
import { acting } from './types.js';

type Chooser = NonNullable<Tab['fileChooser']>;

const resolved = z.object({ object: z.object({ objectId: z.string() }) });
const address = z.object({ result: z.object({ value: z.string() }) });

const SET_FILES = `function (files) {
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of files) transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name, { type }));
  this.files = transfer.files;
  for (const type of ['input', 'change']) this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}`;

async function callOnInput(
  tab: Tab,
  { backendNodeId, sessionId }: Chooser,
  functionDeclaration: string,
  value?: unknown,
): Promise<unknown> {
  const { objectId } = resolved.parse(await tab.devtools.send('DOM.resolveNode', { backendNodeId }, sessionId)).object;
  return tab.devtools.send(
    'Runtime.callFunctionOn',
    { objectId, functionDeclaration, arguments: [{ value }], returnByValue: true },
    sessionId,
  );
}

async function hand({ tab, call }: PageAction, chooser: Chooser, files: UploadFile[]): Promise<void> {
  const read = async ({ name, type, sha256 }: UploadFile) => ({
    name,
    type,
    ...(await call.daemon.request('readStaged', { callId: call.request.callId, sha256 })),
  });
  if (tab.firefox) return giveFiles(tab, chooser, await Promise.all(files.map(read)));
  try {
    await tab.devtools.send(
      'DOM.setFileInputFiles',
      { backendNodeId: chooser.backendNodeId, files: files.map(({ path }) => path) },
      chooser.sessionId,
    );
  } catch {
    // Without "Allow access to file URLs" the browser refuses paths, so the bytes go instead.
    await callOnInput(tab, chooser, SET_FILES, await Promise.all(files.map(read)));
  }
}

export const fileUpload = acting<'browser_file_upload'>(async (action, { paths }) => {
  const { tab, call } = action;
  const look = async (): Promise<Chooser & { url: string }> => {
    if (!tab.firefox) tab.devtools.require('Uploading');
    const chooser = tab.fileChooser;
    if (!chooser)
      throw new SiteloreError('no_file_chooser', 'No file chooser is open.', "Click the page's upload control first.");
    if (tab.firefox) return { ...chooser, url: await chooserAddress(tab, chooser) };
    // The site that receives the files is that of the input's own frame. A page cannot forge `location`.
    return {
      ...chooser,
      url: address.parse(await tab.race(callOnInput(tab, chooser, 'function () { return location.href; }'))).result
        .value,
    };
  };
  const { mode } = await look();
  if (paths.length === 0) {
    tab.update({ fileChooser: undefined });
    return call.say('Cancelled.');
  }
  if (paths.length > 1 && mode !== 'selectMultiple')
    throw new SiteloreError('invalid_arguments', 'This chooser takes one file.', 'Give one path.');

  const files = await call.daemon.request('stageFiles', { callId: call.request.callId, paths }, call.signal);
  const listing = files
    .map(({ name, size, type, sha256 }) => `${JSON.stringify(name)} (${size} bytes, ${type}, SHA-256 ${sha256})`)
    .join(', ');
  const { seen } = await gate(call, look, ({ url, backendNodeId }) => ({
    action: { kind: 'upload' },
    url,
    binding: `${url} ${backendNodeId}`,
    detail: `Upload ${listing}`,
  }));
  await action.watch();
  action.touched = true;
  tab.update({ fileChooser: undefined });
  await tab.race(hand(action, seen, files));
  call.say(`Gave the page ${files.length === 1 ? 'the file' : `${files.length} files`}.`);
});
