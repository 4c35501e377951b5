import type { Line, PageReply } from '@sitelore/protocol';
import { type PageRequest, SiteloreError, type View } from '@sitelore/protocol/page';
import type { Secret } from '@sitelore/scrubber';
import { closest, isConnected, rectOf, textOf } from '../dom.js';
import { editorIn, faceOf } from '../editors/find.js';
import { readField } from '../editors/whole.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { forgetListeners } from '../probe.js';
import type { Registry } from '../refs/registry.js';
import { secretsNear } from '../secrets/nearby.js';
import { breakPoint } from '../text.js';
import { isShown, screens } from '../visibility.js';
import { Baseline, isLarge } from './baseline.js';
import { type Brief, briefOf, isShort } from './brief.js';
import { diffLines } from './diff.js';
import type { Position, ScanOptions } from './options.js';
import { findLayers } from './overlay.js';
import { fitLines, lineLength } from './render.js';
import { type Scan, scan } from './scan.js';
import { search } from './search.js';
import { fragmentInView, outline, sectionOf } from './section.js';
import { UnlistedChanges } from './unlisted.js';
import { optionsFor } from './walk.js';
import type { Item } from './writer.js';

type Request = PageRequest<'snapshot'>;
type Snapshot = PageReply<'snapshot'>;

interface Continuation {
  from: Position;
  view: View | undefined;
  target: Element | undefined;
}

/** How the page looked to one reader at its last snapshot, and at its last result of any kind. */
interface Memory {
  snapshot?: Baseline;
  latest?: Baseline;
  /** The menus of its brief. */
  menus?: { element: Element; text: string }[];
  fold?: Brief['fold'];
}

const CHARS_PER_SCREEN = 4_000;
const SURELY_LONG_SCREENS = 25;
const KEPT = 20;
const EARLIER_SECRETS = 200;

function keepRecent<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): Value {
  map.delete(key);
  map.set(key, value);
  for (const oldest of [...map.keys()].slice(0, -KEPT)) map.delete(oldest);
  return value;
}

/** Answers every request to read one page. */
export class Reader {
  private readonly continuations = new Map<number, Continuation>();
  private readonly memories = new Map<string, Memory>();
  private readonly nodes = new WeakMap<Line, Node>();
  private unlisted: UnlistedChanges | undefined;
  private secrets: Secret[] = [];

  constructor(private readonly registry: Registry) {}

  snapshot(request: Request): Snapshot {
    forgetListeners();
    if (request.query) return this.matches(request, request.query);
    if (request.cursor !== undefined) return this.resume(request, request.cursor);
    if (request.target !== undefined) return this.section(request, this.registry.resolve(request.target));
    const memory = this.memoryOf(request.reader);
    if (request.brief) return this.brief(request, memory);
    const before = request.since ? memory.snapshot : undefined;
    if (before) {
      memory.snapshot = memory.latest = before.again();
      const { changed, gone } = diffLines(before.lines, memory.snapshot.lines);
      const lines = fitLines(changed, request.maxChars * 0.8);
      const extent = memory.snapshot.isWhole ? 'changes' : 'changes in view';
      if (lines.length === changed.length) return { extent, lines, gone: fitLines(gone, request.maxChars * 0.2) };
    }
    const reply = this.page(request);
    // Its ref may now stand on a line of its own, for one menu.
    if (reply.lines.some((line) => this.nodes.get(line) === memory.fold?.handle)) memory.fold = undefined;
    memory.snapshot = memory.latest = this.baselineFrom(request, reply);
    return reply;
  }

  endWatch(): void {
    this.unlisted?.stop();
    this.unlisted = undefined;
  }

  watch(reader: string): void {
    const memory = this.memoryOf(reader);
    memory.latest = memory.latest?.upToDate() ?? Baseline.take(this.toLines);
    this.unlisted = new UnlistedChanges();
  }

  /** What differs from the reader's latest look. */
  changes(reader: string, maxChars: number, touched: Element[]): PageReply<'changes'> {
    const memory = this.memoryOf(reader);
    const before = memory.latest;
    memory.latest = before?.again() ?? Baseline.take(this.toLines);
    if (!before) return { known: false, lines: [], gone: [], cut: false };
    const changes = memory.latest.changesSince(before, maxChars, touched);
    return {
      ...changes,
      unlisted: changes.lines.length + changes.gone.length === 0 ? this.unlisted?.read() : undefined,
      frames: memory.latest.lines.flatMap(({ role, id }) => (role === 'iframe' && id !== undefined ? id : [])),
      menusChanged: memory.menus?.some(({ element, text }) => !isConnected(element) || textOf(element) !== text),
    };
  }

  /** Whether nothing differs from the reader's latest look but what they expect. If so, this is their latest look. */
  isUnchanged(reader: string, isExpected: (line: Line) => boolean): boolean {
    const memory = this.memoryOf(reader);
    if (!memory.latest) return false;
    const now = memory.latest.again();
    const { changed, gone } = diffLines(memory.latest.lines, now.lines);
    if (gone.length > 0 || !changed.every(isExpected)) return false;
    memory.latest = now;
    return true;
  }

  private readonly toLines = (items: Item[]): Line[] => this.lines(items);

  lines(items: Item[], boxes = false): Line[] {
    const ids = this.registry.identify(
      items.flatMap(({ element, exact, role, name }) =>
        element ? { element, known: exact ? { role, name } : undefined } : [],
      ),
    );
    return items.map(({ depth, role, name, states = [], value, element, node }) => {
      const box = boxes && element ? rectOf(element) : undefined;
      const all = box ? [...states, `box=${[box.x, box.y, box.width, box.height].map(Math.round).join(',')}`] : states;
      const line = {
        depth,
        role,
        name: name || undefined,
        states: all.length > 0 ? all : undefined,
        value: value || undefined,
        id: element && ids.get(element),
      };
      this.nodes.set(line, node);
      return line;
    });
  }

  /** The secrets around these lines. Earlier ones stay, since a result may name what has gone. */
  secretsAround(lines: Line[]): Secret[] {
    const found = secretsNear(lines.flatMap((line) => this.nodes.get(line) ?? []));
    const all = [...found, ...this.secrets.slice(0, EARLIER_SECRETS)];
    this.secrets = [...new Map(all.map((secret) => [secret.value, secret])).values()];
    return this.secrets;
  }

  private memoryOf(reader: string): Memory {
    return keepRecent(this.memories, reader, this.memories.get(reader) ?? {});
  }

  private baselineFrom(request: Request, { extent, lines }: Snapshot): Baseline {
    const { view = 'balanced', maxChars, boxes, depth } = request;
    // What lies over the page is listed out of its order.
    if (boxes || depth || view !== 'balanced' || findLayers().overlays.length > 0) return Baseline.take(this.toLines);
    if (extent === 'whole') return Baseline.ofWhole(lines, optionsFor(view, maxChars).maxValue, this.toLines);
    if (extent === 'view' && isLarge()) return Baseline.ofView(lines, () => this.page(request).lines, this.toLines);
    return Baseline.take(this.toLines);
  }

  private page(request: Request): Snapshot {
    const { view = 'balanced', maxChars } = request;
    const { overlays, pinned } = findLayers();
    const options = { ...this.optionsOf(request, view), first: overlays };
    const cannotFit =
      view !== 'interactive' && document.documentElement.scrollHeight > innerHeight * SURELY_LONG_SCREENS && isLarge();
    const whole = cannotFit ? undefined : scan(options);
    if (whole && !whole.next) return this.reply(request, 'whole', whole);

    const fragment = overlays.length === 0 && fragmentInView();
    if (fragment) return this.section(request, fragment);
    const headings = outline(maxChars / 4);
    const room = maxChars - headings.reduce((sum, item) => sum + lineLength(item, true), 0);
    const band = screens(0, Math.max(1, maxChars / CHARS_PER_SCREEN));
    const result = scan({ ...options, maxChars: room, band, pinned });
    const unseen = headings.filter(({ element }) => !result.items.some((item) => item.node === element));
    return { ...this.reply(request, 'view', result, view), outline: this.lines(unseen) };
  }

  private brief(request: Request, memory: Memory): Snapshot {
    const { maxChars, menus: before = [] } = request;
    const { baseline, items } = Baseline.withItems(this.toLines);
    memory.snapshot = memory.latest = baseline;
    const { overlays, blocking } = findLayers();
    const front = blocking ? scan({ ...optionsFor('balanced', maxChars), first: overlays, roots: [] }) : undefined;
    if (front?.items.length) return this.reply(request, 'view', front);
    const fragment = overlays.length === 0 && !(baseline.isWhole && isShort(items, maxChars)) && fragmentInView();
    if (fragment) return this.section({ ...request, maxChars: maxChars * 0.7 }, fragment);

    const brief = briefOf(items, overlays, before, maxChars);
    memory.menus = brief.menus.map((element) => ({ element, text: textOf(element) }));
    memory.fold = brief.fold;
    const isUnseen = (heading: Element): boolean =>
      Node.prototype.contains.call(brief.main, heading) && !brief.items.some(({ node }) => node === heading);
    return {
      extent: baseline.isWhole && !brief.isPartial ? 'whole' : 'view',
      lines: this.lines(brief.items),
      outline: brief.isCut || !baseline.isWhole ? this.lines(outline(maxChars / 8, isUnseen)) : undefined,
      menus: brief.prints,
    };
  }

  private section(request: Request, target: Element, from?: Position): Snapshot {
    const field = editorIn(target) ?? target;
    const read = isSensitiveField(field) || !isShown(faceOf(field) ?? field) ? undefined : readField(field);
    if (read?.text) return { ...this.fieldValue(request, field, read.text, from?.skip ?? 0), partial: read.partial };
    const { fold } = this.memoryOf(request.reader);
    if (fold?.handle === target) {
      const menus = scan({
        ...this.optionsOf(request, request.view ?? 'balanced'),
        roots: fold.menus.filter(isConnected),
        from,
      });
      return this.reply(request, 'section', menus, request.view, target);
    }
    const view = request.view ?? 'content';
    const links =
      request.view === 'content' || view !== 'content'
        ? undefined
        : closest(target, 'nav,[role=navigation]')
          ? 'all'
          : 'standalone';
    const options = this.optionsOf(request, view);
    const result = scan({
      ...options,
      links: links ?? options.links,
      roots: sectionOf(faceOf(target) ?? target),
      from,
    });
    return this.reply(request, 'section', result, request.view, target);
  }

  private fieldValue({ maxChars }: Request, field: Element, text: string, skip: number): Snapshot {
    const end = skip + breakPoint(text.slice(skip), maxChars);
    const cursor =
      end < text.length
        ? this.remember({ from: { node: field, skip: end }, view: 'content', target: field })
        : undefined;
    const line = { depth: 0, role: 'prose', value: text.slice(skip, end) };
    this.nodes.set(line, field);
    return { extent: 'section', lines: [line], cursor };
  }

  private resume(request: Request, cursor: number): Snapshot {
    const continuation = this.continuations.get(cursor);
    if (!continuation || !isConnected(continuation.from.node)) {
      throw new SiteloreError(
        'stale_ref',
        'The page has changed at the place where that cursor points.',
        'Take a new snapshot.',
      );
    }
    const { from, view, target } = continuation;
    if (target) return this.section({ ...request, view }, target, from);
    return this.reply(request, 'cut', scan({ ...this.optionsOf(request, view ?? 'balanced'), from }), view);
  }

  private matches(request: Request, phrases: string[]): Snapshot {
    const roots = request.target === undefined ? undefined : sectionOf(this.registry.resolve(request.target));
    const { groups, frames, more } = search(
      phrases,
      { ...this.optionsOf(request, request.view ?? 'balanced'), links: 'all', roots },
      !request.literal,
    );
    const items: Item[] = [];
    let room = request.maxChars - frames.length * 60;
    let shown = 0;
    for (const group of groups.slice(0, request.maxMatches)) {
      room -= group.reduce((sum, item) => sum + lineLength(item, item.element !== undefined), 0);
      if (room < 0 && shown > 0) break;
      items.push(...group);
      shown++;
    }
    const otherFrames = frames.filter((frame) => !items.some((item) => item.element === frame.element));
    const lines = [...fitLines(this.lines(items, request.boxes), request.maxChars), ...this.lines(otherFrames)];
    return { extent: 'matches', lines, matches: { shown, more: more || shown < groups.length } };
  }

  private optionsOf({ maxChars, depth, boxes }: Request, view: View): ScanOptions {
    return { ...optionsFor(view, boxes ? maxChars * 0.55 : maxChars), depth };
  }

  private reply(
    { boxes }: Request,
    extent: Snapshot['extent'],
    { items, next }: Scan,
    view?: View,
    target?: Element,
  ): Snapshot {
    return { extent, lines: this.lines(items, boxes), cursor: next && this.remember({ from: next, view, target }) };
  }

  private remember(continuation: Continuation): number {
    const cursor = this.registry.reserve();
    keepRecent(this.continuations, cursor, continuation);
    return cursor;
  }
}
