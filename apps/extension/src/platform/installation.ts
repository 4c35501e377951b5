// What ties the extension to the Sitelore that is installed on this computer.
import { HELPER_NAME, type HelperRequest } from '@sitelore/protocol';
import * as z from 'zod';
import { isFirefox } from './engine.js';
import { buildOf } from './firefox.js';

/** Rejects if `sitelore setup` has not registered the helper with this browser. */
export const askHelper = (request: HelperRequest): Promise<unknown> =>
  chrome.runtime.sendNativeMessage(HELPER_NAME, request);

const buildSchema = z.object({ version_name: z.string() });
const buildIn = (manifest: unknown): string =>
  isFirefox ? buildOf(manifest) : buildSchema.parse(manifest).version_name;

/** A browser goes on running an unpacked extension's old worker after its files have been replaced. */
export async function reloadIfReplaced(): Promise<void> {
  const response = await fetch(chrome.runtime.getURL('manifest.json'), { cache: 'no-store' });
  if (buildIn(chrome.runtime.getManifest()) !== buildIn(await response.json())) chrome.runtime.reload();
}
