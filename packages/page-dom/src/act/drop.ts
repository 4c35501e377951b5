// A drop from outside the browser. Its events are made here, since a real one that the page ignores opens the file in
// the tab, and since a browser may not be able to read the file's path.
import type { PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { elementAt, isConnected } from '../dom.js';
import { reaches } from './geometry.js';
import { nextFrame } from './timing.js';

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

export async function drop(target: Element, { point, files, data }: PageRequest<'drop'>): Promise<PageReply<'drop'>> {
  // Firefox hides from a page what an extension has put into a transfer, unless the page's own functions put it there.
  const world: typeof globalThis =
    [Reflect.get(window, 'wrappedJSObject')].find((each) => each?.DataTransfer) ?? window;
  const dataTransfer = new world.DataTransfer();
  for (const file of carried.splice(0).slice(0, files)) dataTransfer.items.add(file);
  for (const [type, value] of Object.entries(data)) dataTransfer.setData(type, value);
  const init = { bubbles: true, cancelable: true, composed: true, dataTransfer, clientX: point.x, clientY: point.y };
  const isTaken = (element: Element, type: string): boolean => !element.dispatchEvent(new DragEvent(type, init));

  const entered = elementAt(point.x, point.y);
  if (!entered || !reaches(entered, target, false)) return { outcome: 'blocked' };
  isTaken(entered, 'dragenter');
  isTaken(entered, 'dragover');
  await nextFrame();
  if (!isConnected(target)) return { outcome: 'blocked' };
  // Many pages answer a drag by laying a "Drop here" over the area, and it is that which takes the drop.
  const under = elementAt(point.x, point.y) ?? entered;
  if (under !== entered) {
    isTaken(under, 'dragenter');
    isTaken(entered, 'dragleave');
  }
  const isEditable = under instanceof HTMLTextAreaElement || (under instanceof HTMLElement && under.isContentEditable);
  const isWelcome = isTaken(under, 'dragover');
  // A field needs no leave to be dropped on, but only a script can put files in it.
  if (isWelcome || isEditable) {
    const isHandled = isTaken(under, 'drop');
    return { outcome: isHandled || fillFileInput(under, dataTransfer) || isWelcome ? 'taken' : 'ignored' };
  }
  if (fillFileInput(under, dataTransfer)) return { outcome: 'taken' };
  isTaken(under, 'dragleave');
  return { outcome: 'ignored' };
}
