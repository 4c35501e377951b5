import { type PageReply, type PageRequest, SiteloreError } from '@sitelore/protocol';
import type { Tab } from '../tabs/tab.js';
import { poll } from '../time.js';
import { Frame, type Handle } from './frame.js';
import { isStillLoading, STILL_LOADING } from './loading.js';
import type { FramedLine, Refs } from './refs.js';
import { framesIn } from './view.js';

const SELECTOR_WAIT_MS = 2_000;
const LISTED_MATCHES = 8;
/** `e14`, or the same as a snapshot writes it. Another tool's `f1e14` is a ref too, though never one of ours. */
const REF = /^\[?(?:ref=|@)?((?:f\d+)?e\d+)\]?$/;

export const isRef = (target: string): boolean => REF.test(target);

export type Selection = PageReply<'select'> & { frame: Frame };

/** A selector's matches in a frame and all the frames within it. */
export async function selectEverywhere(frame: Frame, request: PageRequest<'select'>): Promise<Selection[]> {
  const own = await frame.ask('select', request);
  const children = await framesIn(frame, own.frames);
  const nested = await Promise.all(children.map((child) => selectEverywhere(child, request).catch(() => [])));
  return [{ ...own, frame }, ...nested.flat()];
}

export const linesOf = (selections: Selection[]): FramedLine[] =>
  selections.flatMap(({ lines, frame }) => lines.map((line) => ({ ...line, frame })));
export const countOf = (selections: Selection[]): number => selections.reduce((sum, { count }) => sum + count, 0);

/** The one element that a ref or selector names. Several matches are listed, never chosen from. */
export async function resolveTarget(target: string, tab: Tab, refs: Refs): Promise<Handle> {
  const ref = REF.exec(target)?.[1];
  if (ref) return refs.resolve(ref, tab);

  const name = JSON.stringify(target.slice(0, 200));
  let top = new Frame(tab);
  const selections = await poll(
    async () => {
      if (tab.timeouts.action) tab.timeouts.signal?.throwIfAborted();
      top = top.renewed();
      const found = await selectEverywhere(top, { selector: target, limit: LISTED_MATCHES });
      return countOf(found) > 0 ? found : undefined;
    },
    tab.timeouts.action ?? SELECTOR_WAIT_MS,
    100,
  );
  if (!selections) {
    const nextStep = isStillLoading(top, true) ? STILL_LOADING : 'Take a snapshot, and use a ref from it.';
    throw new SiteloreError('not_found', `Nothing matches ${name}.`, nextStep);
  }
  const only = selections.find((selection) => selection.only !== undefined);
  if (only?.only !== undefined && countOf(selections) === 1) return { frame: only.frame, id: only.only, name };
  const listed = refs.render(linesOf(selections).slice(0, LISTED_MATCHES));
  throw new SiteloreError(
    'ambiguous_target',
    `${countOf(selections)} elements match ${name}.`,
    'Use the ref of the one that you mean.',
    listed || undefined,
  );
}
