import { LIMITS, messageOf, SiteloreError } from '@sitelore/protocol';
import { RE2JS } from 're2js';
import { presentView, readAgainIfReplaced } from '../action/present.js';
import { Frame } from '../page/frame.js';
import { framesIn } from '../page/view.js';
import type { Handler } from './types.js';

/** RE2 runs in linear time, so no pattern can hang the browser. */
export function compile(regex: string): RE2JS {
  const [, source = regex, flags = ''] = /^\/(.+)\/([gimsu]*)$/s.exec(regex) ?? [];
  try {
    return RE2JS.compile(source, RE2JS.MULTILINE | (flags.includes('i') ? RE2JS.CASE_INSENSITIVE : 0));
  } catch (error) {
    throw new SiteloreError(
      'invalid_arguments',
      `The regex is not valid: ${messageOf(error)}.`,
      'Use RE2 syntax, which has no look-arounds or back-references.',
    );
  }
}

export async function textOf(frame: Frame): Promise<string> {
  const { text, frames } = await frame.ask('text', {});
  const children = await framesIn(frame, frames);
  return [text, ...(await Promise.all(children.map((child) => textOf(child).catch(() => ''))))].join('\n');
}

function matchedTexts(pattern: RE2JS, text: string, most: number): string[] {
  const found = new Set<string>();
  for (const matcher = pattern.matcher(text); found.size <= most && matcher.find(); ) {
    const match = matcher.group()?.trim().split('\n', 1)[0]?.slice(0, 200);
    if (match) found.add(match);
  }
  return [...found];
}

export const find: Handler<'browser_find'> = async (call, { text, regex, maxResults }) => {
  if (!text === !regex)
    throw new SiteloreError('invalid_arguments', 'browser_find takes exactly one of text and regex.', 'Give one.');
  const pattern = regex ? compile(regex) : undefined;
  await call.inCurrentTab('read', (tab) =>
    readAgainIfReplaced(tab, async () => {
      const frame = new Frame(tab);
      const query = pattern ? matchedTexts(pattern, await textOf(frame), maxResults) : [text ?? ''];
      await presentView(call, frame, {
        query,
        literal: pattern !== undefined,
        maxMatches: maxResults,
        maxChars: LIMITS.snapshotChars,
      });
    }),
  );
};
