// A PDF's text, as the browser's own viewer has it. So the file is not asked for again, which could repeat a POST or
// spend a link that serves once.
import type { Line, PageReply } from '@sitelore/protocol';
import { LIMITS, messageOf, type PageRequest, SiteloreError } from '@sitelore/protocol/page';
import { allRoots } from './dom.js';
import type { Registry } from './refs/registry.js';
import { fitLines } from './snapshot/render.js';
import { breakPoint, cutPoint, fold } from './text.js';

const LOADING_MS = 8_000;
/** A damaged or locked PDF never answers, and must not hold up every look at its page. */
const AGAIN_MS = 1_500;
/** A viewer that has loaded and still gives nothing for this long has nothing. */
const EMPTY_MS = 700;
const ASK_EVERY_MS = 250;
const LINE_CHARS = 110;
const MAX_MATCHES = 40;
const LOOK = 'browser_take_screenshot shows it.';

export const isPdf = (): boolean => document.contentType === 'application/pdf';

const viewerWindow = (): Window | null | undefined =>
  allRoots().flatMap((root) => [...root.querySelectorAll('iframe')])[0]?.contentWindow;

/** The viewer lets the page around it select all, and read the selection. Undefined if it never answers. */
function askViewer(patienceMs: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    const asking = new AbortController();
    const start = performance.now();
    let emptySince: number | undefined;
    const end = (text: string | undefined): void => {
      clearInterval(timer);
      asking.abort();
      resolve(text);
    };
    const ask = (): void => {
      if (performance.now() - start > patienceMs) return end(emptySince === undefined ? undefined : '');
      for (const type of ['selectAll', 'getSelectedText']) viewerWindow()?.postMessage({ type }, '*');
    };
    const hear = ({ source, data }: MessageEvent): void => {
      if (source !== viewerWindow()) return;
      if (data?.type !== 'getSelectedTextReply') return;
      const text = String(data.selectedText ?? '');
      emptySince ??= performance.now();
      if (text.trim() || performance.now() - emptySince > EMPTY_MS) end(text);
    };
    addEventListener('message', hear, { signal: asking.signal });
    const timer = setInterval(ask, ASK_EVERY_MS);
    ask();
  });
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).flatMap((line) => {
    const pieces: string[] = [];
    for (let rest = line.trim(); rest; ) {
      const end = rest.length > 2 * LINE_CHARS ? breakPoint(rest, 2 * LINE_CHARS) : rest.length;
      pieces.push(rest.slice(0, end).trimEnd());
      rest = rest.slice(end).trimStart();
    }
    return pieces;
  });
}

const prose = (value: string): Line => ({ depth: 0, role: 'prose', value });

/** Answers a snapshot of a document that is a PDF. */
export class PdfReader {
  private lines: string[] | undefined;
  private wasAsked = false;
  private readonly cursors = new Map<number, number>();

  constructor(private readonly registry: Registry) {}

  async snapshot({
    query,
    cursor,
    brief,
    maxChars,
    maxMatches = MAX_MATCHES,
  }: PageRequest<'snapshot'>): Promise<PageReply<'snapshot'>> {
    // The navigation has worked, whatever the PDF holds.
    const all = await this.read().catch((error) => (brief ? [messageOf(error)] : Promise.reject(error)));
    if (query) return search(all, query, maxMatches, maxChars);
    const from = cursor === undefined ? 0 : this.cursors.get(cursor);
    if (from === undefined)
      throw new SiteloreError('stale_ref', 'That cursor is not of this PDF.', 'Take a new snapshot.');
    const next = all.slice(from, from + maxChars).map(prose);
    const lines = next.slice(0, Math.max(1, fitLines(next, maxChars).length));
    if (from + lines.length >= all.length) return { lines, extent: 'whole' };
    const id = this.registry.reserve();
    this.cursors.set(id, from + lines.length);
    return { lines, extent: 'cut', cursor: id };
  }

  private async read(): Promise<string[]> {
    if (this.lines) return this.lines;
    const text = await askViewer(this.wasAsked ? AGAIN_MS : LOADING_MS);
    this.wasAsked = true;
    if (text === undefined)
      throw new SiteloreError('unsupported', 'This PDF gives no text: it is still loading, damaged or locked.', LOOK);
    if (!text.trim())
      throw new SiteloreError('unsupported', 'This PDF has no text that can be copied, as with a scan.', LOOK);
    const kept = text.slice(0, cutPoint(text, LIMITS.pdfChars));
    this.lines = [...linesOf(kept), ...(kept.length < text.length ? ['(The PDF is too long to read further.)'] : [])];
    return this.lines;
  }
}

/** Each match with the line before and after it, since a PDF breaks its lines in the middle of sentences. */
function search(all: string[], query: string[], maxMatches: number, maxChars: number): PageReply<'snapshot'> {
  const wanted = query.map(fold).filter(Boolean);
  const folded = all.map(fold);
  const beginsIn = (line: string, at: number): boolean =>
    wanted.some((text) => {
      const found = folded
        .slice(at, at + 6)
        .join('')
        .indexOf(text);
      return found >= 0 && found < line.length;
    });
  const hits = folded.flatMap((line, at) => (beginsIn(line, at) ? at : []));
  const lines: Line[] = [];
  let [shown, end] = [0, 0];
  for (const at of hits.slice(0, maxMatches)) {
    const from = Math.max(end, at - 1);
    const passage = [...(shown > 0 && from > end ? ['…'] : []), ...all.slice(from, at + 2)].map(prose);
    if (shown > 0 && fitLines([...lines, ...passage], maxChars).length < lines.length + passage.length) break;
    lines.push(...passage);
    [shown, end] = [shown + 1, at + 2];
  }
  return { lines, extent: 'matches', matches: { shown, more: shown < hits.length } };
}
