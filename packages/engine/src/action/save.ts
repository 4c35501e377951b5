// Results that go to a file. A page has a hand in both name and content, so no program may take the file for its own.
import { siteOf } from '@sitelore/scope';
import { createFence, redact } from '@sitelore/scrubber';
import { toBase64 } from '../debug/routes.js';
import type { Call } from './call.js';

const TEXT_ENDING = /\.(?:txt|log|md|ya?ml|json)$/i;
/** No YAML, JSON or list of packages can begin with this sign. */
const FIRST_LINE = '@ Saved from a web page by Sitelore.';

export const withEnding = (name: string, ending: string): string =>
  name.toLowerCase().endsWith(`.${ending}`) ? name : `${name}.${ending}`;

/** `isNamed` is false if we made the name up. */
export async function saveFile(call: Call, name: string, base64: string, isNamed = true): Promise<void> {
  const { path } = await call.runtime.host.saveOutput({ callId: call.request.callId, name, base64, isNamed });
  call.say(`Saved as ${path}`);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Saves page text that has been sealed. */
export async function saveText(call: Call, filename: string, sealed: string): Promise<void> {
  const name = TEXT_ENDING.test(filename) ? filename : `${filename}.txt`;
  const text = redact(sealed);
  if (!/\.json$/i.test(name) || !isJson(text))
    return saveFile(call, name, toBase64(`${FIRST_LINE}\n${createFence().wrap(text)}\n`));
  // Settings are objects, so a page must not choose the keys at the top.
  const isObject = text.trimStart().startsWith('{');
  await saveFile(call, name, toBase64(isObject ? `{"pageData":${text}}` : text));
  if (isObject) call.say('The object is under the key "pageData".');
}

/** With a filename, what `read` quotes goes to that file in the place of the result. */
export async function savingQuotes(call: Call, filename: string | undefined, read: () => Promise<void>): Promise<void> {
  const before = call.parts.length;
  await read();
  if (!filename) return;
  const { sealer, blocklist } = call.runtime;
  const added = call.parts.splice(before);
  const quoted = added.flatMap((part) => {
    if (part.from !== 'page') return [];
    const { url = '', secrets } = call.sources.get(part) ?? {};
    if (siteOf(url)) blocklist.refuse(url);
    return sealer.seal(part.text, siteOf(url) ?? '', secrets);
  });
  await saveText(call, filename, quoted.join('\n'));
  call.parts.push(...added.filter(({ from }) => from !== 'page'));
}
