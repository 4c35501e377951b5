import { SiteloreError, type UploadFile } from '@sitelore/protocol';
import { isInterruption, notLanded } from '../action/action.js';
import { gate } from '../action/gate.js';
import type { FileChooser } from '../driver/page.js';
import { intentOn } from '../guard/intent.js';
import { acting, defineTool } from './define.js';

const listingOf = (files: UploadFile[]): string =>
  files
    .map(({ name, size, type, sha256 }) => `${JSON.stringify(name)} (${size} bytes, ${type}, SHA-256 ${sha256})`)
    .join(', ');

export const fileUpload = defineTool('browser_file_upload', {
  run: acting(async (action, { paths }) => {
    const { tab, call } = action;
    const { callId } = call.request;
    const look = async (): Promise<{ chooser: FileChooser; url: string }> => {
      tab.require('uploads', 'Uploading');
      const chooser = tab.fileChooser;
      if (!chooser)
        throw new SiteloreError(
          'no_file_chooser',
          'No file chooser is open.',
          "Click the page's upload control first.",
        );
      return { chooser, url: await tab.race(chooser.url()) };
    };
    const { multiple } = (await look()).chooser;
    if (paths.length === 0) {
      tab.update({ fileChooser: undefined });
      return call.say('Cancelled.');
    }
    if (paths.length > 1 && !multiple)
      throw new SiteloreError('invalid_arguments', 'This chooser takes one file.', 'Give one path.');

    const files = await call.runtime.host.stageFiles({ callId, paths }, call.signal);
    const { seen } = await gate(call, look, ({ url, chooser }) => ({
      action: { kind: 'upload' },
      url,
      binding: `${url} ${chooser.id}`,
      detail: `Upload ${listingOf(files)}`,
    }));
    await action.watch();
    action.touched = true;
    tab.update({ fileChooser: undefined });
    const read = async ({ sha256 }: UploadFile): Promise<string> =>
      (await call.runtime.host.readStaged({ callId, sha256 })).base64;
    await tab.race(seen.chooser.give(files, read));
    call.say(`Gave the page ${files.length === 1 ? 'the file' : `${files.length} files`}.`);
  }),
});

/** What is dragged, when that is no element. */
const DATA = { role: 'generic', name: '', tag: '' };

export const drop = defineTool('browser_drop', {
  run: acting(async (action, { target, paths = [], data = {} }) => {
    const { call } = action;
    const { callId } = call.request;
    const hasData = Object.keys(data).length > 0;
    if (paths.length === 0 && !hasData)
      throw new SiteloreError('invalid_arguments', 'There is nothing to drop.', 'Give paths or data.');
    const { frame, id, name } = await action.resolve(target);
    const files = paths.length > 0 ? await call.runtime.host.stageFiles({ callId, paths }, call.signal) : [];
    const dropped = [listingOf(files), hasData && JSON.stringify(data)].filter(Boolean).join(' and ');
    const { seen } = await gate(
      call,
      () => frame.ask('aim', { id, purpose: 'hover' }, name),
      (aim) =>
        files.length > 0
          ? intentOn(aim, `Drop ${dropped} on`, { kind: 'upload' })
          : intentOn(aim, 'Drop data on', { kind: 'drag', control: DATA, onto: aim.facts }, dropped),
    );
    for (const [index, file] of files.entries()) {
      const { base64 } = await call.runtime.host.readStaged({ callId, sha256: file.sha256 });
      await frame.ask('carryFile', { index, name: file.name, type: file.type, base64 }, name);
    }
    await action.watch(frame);
    call.signal.throwIfAborted();
    action.touched = true;
    const { network } = action.tab;
    const { begun } = network;
    const { outcome } = await frame
      .ask('drop', { id, point: seen.point, files: files.length, data }, name)
      .catch((error) => (isInterruption(error) ? { outcome: 'taken' } : Promise.reject(error)));
    if (outcome === 'blocked') throw notLanded(name, outcome);
    const otherWays = 'Drop on the area that asks for it, or click the upload control and use browser_file_upload.';
    if (outcome === 'ignored') throw new SiteloreError('value_rejected', `${name} does not take this drop.`, otherWays);
    if (outcome === 'unseen' && network.begun === begun && action.tab.navigating.size === 0)
      throw new SiteloreError(
        'value_rejected',
        `${name} was not seen to take this drop: only the page as a whole caught it, with no change and no request.`,
        `Check that it has not arrived. ${otherWays}`,
      );
    call.say('Dropped.');
  }),
});
