// What ties the extension to the Sitelore that is installed on this computer.
import { HELPER_NAME, type HelperRequest } from '@sitelore/protocol';
import * as z from 'zod';

/** Rejects if `sitelore setup` has not registered the helper with this browser. */
export const askHelper = (request: HelperRequest): Promise<unknown> =>
  chrome.runtime.sendNativeMessage(HELPER_NAME, request);

const buildSchema = z.object({ version_name: z.string() });

/** A browser goes on running an unpacked extension's old worker after its files have been replaced. */
export async function reloadIfReplaced(): Promise<void> {
  const response = await fetch(chrome.runtime.getURL('manifest.json'), { cache: 'no-store' });
  const [running, onDisk] = [chrome.runtime.getManifest(), await response.json()].map(
    (manifest) => buildSchema.safeParse(manifest).data?.version_name,
  );
  if (running && onDisk && running !== onDisk) chrome.runtime.reload();
}
