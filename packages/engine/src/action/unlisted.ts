// What to say of an action that changed no line of the page.
import type { PageReply } from '@sitelore/protocol';

export type Unlisted = NonNullable<PageReply<'changes'>['unlisted']>;

const SCREENSHOT = 'browser_take_screenshot shows it.';
const SENTENCES = {
  looks: `Only the page's styling or pictures changed: ${SCREENSHOT}`,
  scroll: 'The view scrolled.',
  focus: 'The focus moved.',
  caret: 'The caret moved.',
  deselection: 'No text is selected any more.',
  picture: `No text or control changed. A canvas or video may have: ${SCREENSHOT}`,
  timer: 'Nothing has changed yet, but the page has set a timer: browser_wait_for can wait for its result.',
};

export function describeUnlisted(change: Unlisted): string {
  if (change.kind === 'selection')
    return `Text is selected: ${change.length} ${change.length === 1 ? 'character' : 'characters'}.`;
  if (change.kind !== 'formatting') return SENTENCES[change.kind];
  return `The text's formatting changed. At the selection: ${change.emphasis.join(', ') || 'no bold, italic or underline'}.`;
}
