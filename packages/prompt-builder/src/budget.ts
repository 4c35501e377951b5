/** One thing to say, under the heading that is true of it. */
export interface Block {
  key: string;
  heading: string;
  /** How it is named if it does not fit. */
  name: string;
  text: string;
  /** It gets its room before the blocks ahead of it do. */
  reserved?: boolean;
  /** It is of no use if cut. */
  isWhole?: boolean;
}

export interface Budget {
  max: number;
  sizeOf: (text: string) => number;
}

export interface Fitted {
  text: string;
  /** The keys of the blocks given, whole or cut, and of those not given whole. */
  given: string[];
  incomplete: string[];
}

const GAP = '\n\n';
const CUT_MARK = '\n[cut short]';
const MIN_CUT_SIZE = 120;
const MIN_FOOTER_SIZE = 140;
const encoder = new TextEncoder();

export const inChars = (max: number): Budget => ({ max, sizeOf: (text) => text.length });
export const inBytes = (max: number): Budget => ({ max, sizeOf: (text) => encoder.encode(text).length });

function join(opening: string, blocks: readonly Block[], footer = ''): string {
  const parts = blocks.flatMap(({ heading, text }, index) =>
    heading === blocks[index - 1]?.heading ? text : [heading, text],
  );
  return [opening, ...parts, footer].filter(Boolean).join(GAP);
}

/** The longest start of `text` that fits, ending at a space if one is near. */
function cut(text: string, { max, sizeOf }: Budget): string {
  let end = Math.min(text.length, max);
  while (end > 0 && sizeOf(text.slice(0, end)) > max) end = Math.floor(end * 0.95);
  const start = text.slice(0, end).replace(/[\uD800-\uDBFF]$/, '');
  const space = Math.max(start.lastIndexOf(' '), start.lastIndexOf('\n'));
  return space > Math.max(0, start.length - 40) ? start.slice(0, space) : start;
}

/** Names as many as there is room for, and counts the rest. */
export function listWithin(names: readonly string[], { max, sizeOf }: Budget): string {
  let size = sizeOf(` and ${names.length} more`);
  const overflow = names.findIndex((name) => {
    size += sizeOf(`${name}, `);
    return size > max;
  });
  if (overflow < 0) return names.join(', ');
  return overflow === 0
    ? `${names.length} more`
    : `${names.slice(0, overflow).join(', ')} and ${names.length - overflow} more`;
}

/** Takes blocks in order while they fit. The first that does not is cut, and the rest are named, with `pointer`. */
export function fit(opening: string, blocks: readonly Block[], budget: Budget, pointer: string): Fitted {
  const { max, sizeOf } = budget;
  const whole = join(opening, blocks);
  if (sizeOf(whole) <= max) return { text: whole, given: blocks.map(({ key }) => key), incomplete: [] };

  const footerFor = (list: string) => `Did not fit: ${list}. ${pointer}`;
  const footerRoom = Math.min(
    sizeOf(footerFor(blocks.map(({ name }) => name).join(', '))) + 20,
    Math.max(MIN_FOOTER_SIZE, max / 8),
  );
  const taken = new Map<Block, string>();
  let room = max - sizeOf(opening) - footerRoom - GAP.length;
  let heading = '';
  let mayCut = true;
  for (const block of [...blocks.filter(({ reserved }) => reserved), ...blocks.filter(({ reserved }) => !reserved)]) {
    const overhead = GAP.length + (block.heading === heading ? 0 : sizeOf(block.heading) + GAP.length);
    let { text } = block;
    if (overhead + sizeOf(text) > room) {
      // One long item leaves half of the room to those after it.
      const share = Math.floor((room - overhead) / (block === blocks.at(-1) ? 1 : 2)) - CUT_MARK.length;
      if (!mayCut || block.isWhole || share < MIN_CUT_SIZE) continue;
      text = cut(text, { max: share, sizeOf }) + CUT_MARK;
      mayCut = false;
    }
    taken.set(block, text);
    room -= overhead + sizeOf(text);
    heading = block.heading;
  }

  const given = blocks.flatMap((block) => (taken.has(block) ? { ...block, text: taken.get(block) ?? '' } : []));
  const incomplete = blocks.filter((block) => taken.get(block) !== block.text);
  const head = room < 0 ? '' : opening;
  const listRoom = max - sizeOf(join(head, given, footerFor('')));
  const text = join(
    head,
    given,
    footerFor(
      listWithin(
        incomplete.map(({ name }) => name),
        { max: listRoom, sizeOf },
      ),
    ),
  );
  return {
    text: sizeOf(text) <= max ? text : '',
    given: given.map(({ key }) => key),
    incomplete: incomplete.map(({ key }) => key),
  };
}
