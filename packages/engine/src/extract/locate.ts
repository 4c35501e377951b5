import { LIMITS, type ListReading } from '@sitelore/protocol';
import type { Frame, Handle } from '../page/frame.js';
import { framesIn } from '../page/view.js';

export interface Located {
  frame: Frame;
  list: ListReading;
}

/** A list that draws only some of its rows must be read whole, since they stand in any order. */
const LEAST_READ = 500;

/** One more than is wanted tells whether more remain. */
export const rowsToRead = (wanted: number): number => Math.min(Math.max(wanted + 1, LEAST_READ), LIMITS.maxExtractRows);

/** The list at an element, or with no `id` the main list of a frame and the frames within it. */
export async function locate(
  { frame, id, name }: Pick<Handle, 'frame'> & Partial<Handle>,
  wanted: number,
): Promise<Located | undefined> {
  const { list, frames } = await frame.ask('readList', { id, maxRows: rowsToRead(wanted) }, name);
  const children = await framesIn(frame, frames);
  const nested = await Promise.all(children.map((child) => locate({ frame: child }, wanted).catch(() => undefined)));
  const all = [...(list ? [{ frame, list }] : []), ...nested.flatMap((each) => each ?? [])];
  return all.sort((a, b) => b.list.weight - a.list.weight)[0];
}
