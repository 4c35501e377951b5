import { LIMITS, SiteloreError } from '@sitelore/protocol';
import type { RE2JS } from 're2js';
import { presentView, readAgainIfReplaced } from '../action/present.js';
import { savingQuotes } from '../action/save.js';
import { Frame } from '../page/frame.js';
import { compile, textOf } from '../page/text.js';
import { changesNothing, defineTool } from './define.js';

function matchedTexts(pattern: RE2JS, text: string, most: number): string[] {
  const found = new Set<string>();
  for (const matcher = pattern.matcher(text); found.size <= most && matcher.find(); ) {
    const match = matcher.group()?.trim().split('\n', 1)[0]?.slice(0, 200);
    if (match) found.add(match);
  }
  return [...found];
}

export const find = defineTool('browser_find', {
  foresee: changesNothing,
  async run(call, { text, regex, maxResults, filename }) {
    if (!text === !regex)
      throw new SiteloreError('invalid_arguments', 'browser_find takes exactly one of text and regex.', 'Give one.');
    const pattern = regex ? compile(regex) : undefined;
    await call.inCurrentTab('read', (tab) =>
      savingQuotes(call, filename, () =>
        readAgainIfReplaced(tab, async () => {
          const frame = new Frame(tab);
          const query = pattern ? matchedTexts(pattern, await textOf(frame), maxResults) : [text ?? ''];
          await presentView(call, frame, {
            query,
            literal: pattern !== undefined,
            maxMatches: maxResults,
            maxChars: filename ? LIMITS.savedChars : LIMITS.snapshotChars,
          });
        }),
      ),
    );
  },
});
