// A drop from outside the browser. Its events are made here, since a real one that the page ignores opens the file in
// the tab, and since a browser may not be able to read the file's path.
import type { PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { allRoots, elementAt, isConnected, lineage } from '../dom.js';
import { fieldText } from '../state.js';
import { reaches } from './geometry.js';
import { nextFrame, sleep } from './timing.js';

/** When to look for an effect: first once a "Drop here" has had time to fade. */
const LOOKS_MS = [400, 400, 400];

let carried: File[] = [];

export function carryFile({ index, name, type, base64 }: PageRequest<'carryFile'>): void {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  carried = [...carried.slice(0, index), new File([bytes], name, { type })];
}

/** What the browser does with files that are dropped on an input for them. */
function fillFileInput(element: Element, { files }: DataTransfer): boolean {
  if (!(element instanceof HTMLInputElement) || element.type !== 'file' || element.disabled) return false;
  if (files.length === 0 || (files.length > 1 && !element.multiple)) return false;
  element.files = files;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return true;
}

/** Who cancelled an event. Most apps cancel every drop at the window, only to keep a file from opening in the tab. */
function send(element: Element, event: DragEvent): 'element' | 'page' | undefined {
  const outermost = [...lineage(element)].findLast(
    (each) => each !== document.body && each !== document.documentElement,
  );
  const listening = new AbortController();
  let isOwn = outermost !== undefined;
  for (const capture of [true, false]) {
    // The element's part of the page has cancelled it if it goes in uncancelled and does not come out so.
    const check = (): void => {
      isOwn &&= event.defaultPrevented !== capture;
    };
    outermost?.addEventListener(event.type, check, { capture, signal: listening.signal });
  }
  const isCancelled = !element.dispatchEvent(event);
  listening.abort();
  if (!isCancelled) return undefined;
  return isOwn ? 'element' : 'page';
}

/** What a drop could be seen to change. A highlight that comes and goes is no part of it. */
function contentOfPage(): string {
  const parts = allRoots().flatMap((root) => [
    ...[...root.children].map((each) => (each instanceof HTMLElement ? each.innerText : '')),
    ...[...root.querySelectorAll('input,textarea,img,video,audio,canvas,iframe,svg')].map((each) =>
      each instanceof HTMLInputElement ? each.value : (fieldText(each) ?? each.getAttribute('src')),
    ),
  ]);
  return JSON.stringify([location.href, parts]);
}

async function changesFrom(content: string): Promise<boolean> {
  for (const wait of LOOKS_MS) {
    await sleep(wait);
    if (contentOfPage() !== content) return true;
  }
  return false;
}

export async function drop(target: Element, { point, files, data }: PageRequest<'drop'>): Promise<PageReply<'drop'>> {
  // Firefox hides from a page what an extension has put into a transfer, unless the page's own functions put it there.
  const world: typeof globalThis =
    [Reflect.get(window, 'wrappedJSObject')].find((each) => each?.DataTransfer) ?? window;
  const dataTransfer = new world.DataTransfer();
  for (const file of carried.splice(0).slice(0, files)) dataTransfer.items.add(file);
  for (const [type, value] of Object.entries(data)) dataTransfer.setData(type, value);
  const init = { bubbles: true, cancelable: true, composed: true, dataTransfer, clientX: point.x, clientY: point.y };
  const fire = (element: Element, type: string): ReturnType<typeof send> => send(element, new DragEvent(type, init));

  const entered = elementAt(point.x, point.y);
  if (!entered || !reaches(entered, target, false)) return { outcome: 'blocked' };
  const content = contentOfPage();
  fire(entered, 'dragenter');
  fire(entered, 'dragover');
  await nextFrame();
  if (!isConnected(target)) return { outcome: 'blocked' };
  // Many pages answer a drag by laying a "Drop here" over the area, and it is that which takes the drop.
  const under = elementAt(point.x, point.y) ?? entered;
  if (under !== entered) {
    fire(under, 'dragenter');
    fire(entered, 'dragleave');
  }
  const isEditable = under instanceof HTMLTextAreaElement || (under instanceof HTMLElement && under.isContentEditable);
  const welcomedBy = fire(under, 'dragover');
  // A field needs no leave to be dropped on, but only a script can put files in it.
  if (welcomedBy || isEditable) {
    const takenBy = fire(under, 'drop');
    const isFilled = !takenBy && fillFileInput(under, dataTransfer);
    if (isFilled || takenBy === 'element' || welcomedBy === 'element') return { outcome: 'taken' };
    if (!takenBy && !welcomedBy) return { outcome: 'ignored' };
    return { outcome: (await changesFrom(content)) ? 'taken' : 'unseen' };
  }
  if (fillFileInput(under, dataTransfer)) return { outcome: 'taken' };
  fire(under, 'dragleave');
  return { outcome: 'ignored' };
}
