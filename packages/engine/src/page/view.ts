import { fitLines, linesLength } from '@sitelore/page-dom';
import type { Line, PageReply, PageRequest } from '@sitelore/protocol';
import type { Frame } from './frame.js';
import type { FramedLine } from './refs.js';

const MAX_FRAME_DEPTH = 5;
const MAX_FRAMES = 12;
const LEAST_FRAME_CHARS = 300;
/** The state of a frame whose content is not all there. */
export const UNREAD = 'more inside: use as target';

type Request = PageRequest<'snapshot'>;
export type View = Omit<PageReply<'snapshot'>, 'lines'> & { frame: Frame; lines: FramedLine[] };

export const framed = (frame: Frame, lines: Line[] = []): FramedLine[] => lines.map((line) => ({ ...line, frame }));

export const framesIn = (frame: Frame, ids: number[]): Promise<Frame[]> =>
  frame.children(frame.ancestors.length < MAX_FRAME_DEPTH ? ids.slice(0, MAX_FRAMES) : []);

const frameIds = (lines: Line[]): number[] =>
  lines.flatMap(({ role, id }) => (role === 'iframe' && id !== undefined ? id : []));

async function readFrames(frame: Frame, lines: Line[], request: Request): Promise<Map<number, View>> {
  const views = new Map<number, View>();
  const children = await framesIn(frame, frameIds(lines));
  // Frames get what the page leaves, and at least half of the budget between them.
  let room = Math.max(request.maxChars / 2, request.maxChars - linesLength(lines));
  for (const [i, child] of children.entries()) {
    const maxChars = Math.floor(room - LEAST_FRAME_CHARS * Math.min(children.length - 1 - i, 4));
    if (maxChars < LEAST_FRAME_CHARS) break;
    const view = await readView(child, {
      ...request,
      target: undefined,
      cursor: undefined,
      menus: undefined,
      maxChars,
    }).catch(() => undefined);
    if (!view || !child.owner) continue;
    views.set(child.owner.id, view);
    room -= sizeOf(view);
  }
  return views;
}

const sizeOf = ({ lines }: View): number => linesLength(lines) + lines.length * 4;

function splice(frame: Frame, lines: Line[], views: Map<number, View>, onlyIfFilled: boolean): FramedLine[] {
  return framed(frame, lines).flatMap((line) => {
    if (line.role !== 'iframe' || line.id === undefined) return line;
    const view = views.get(line.id);
    if (onlyIfFilled && !view?.lines.length) return [];
    const isPartial = !view || view.cursor !== undefined;
    const inner = (view?.lines ?? []).map((child) => ({ ...child, depth: child.depth + line.depth + 1 }));
    return [isPartial ? { ...line, states: [...(line.states ?? []), UNREAD] } : line, ...inner];
  });
}

/** Puts the content of the frames among these lines under them, as far as it fits. */
export async function withFrames(frame: Frame, lines: Line[], request: Request): Promise<FramedLine[]> {
  const all = splice(frame, lines, await readFrames(frame, lines, request), false);
  return all.slice(0, fitLines(all, request.maxChars).length);
}

/** A snapshot of a frame and the frames within it, in one budget. */
export async function readView(frame: Frame, request: Request): Promise<View> {
  let reply = await frame.ask('snapshot', request);
  const views = await readFrames(frame, reply.lines, request);
  const inFrames = [...views.values()].reduce((sum, view) => sum + sizeOf(view), 0);
  if (
    inFrames > 0 &&
    !reply.extent.startsWith('changes') &&
    linesLength([...reply.lines, ...(reply.outline ?? [])]) + inFrames > request.maxChars
  ) {
    reply = await frame.ask('snapshot', { ...request, since: false, maxChars: request.maxChars - inFrames });
  }
  const shown = [...views.values()].reduce((sum, view) => sum + (view.matches?.shown ?? 0), 0);
  const matches = reply.matches && { ...reply.matches, shown: reply.matches.shown + shown };
  return {
    ...reply,
    frame,
    matches,
    lines: splice(frame, reply.lines, views, request.query !== undefined || reply.extent.startsWith('changes')),
  };
}
