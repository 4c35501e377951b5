import type { PageReply } from '@sitelore/protocol';
import { SiteloreError } from '@sitelore/protocol/page';
import { named } from '../act/aim.js';
import { checkText, type Expectation, onlyIndexOf } from '../act/fields.js';
import { moveFocus } from '../act/focus.js';
import { nextFrame, sleep } from '../act/timing.js';
import { contains, focusedElement } from '../dom.js';
import { standInForClipboard } from '../stand-in.js';
import { fieldText } from '../state.js';
import { clip } from '../text.js';
import { dropsUndrawn, isEditOfDrawn, showsTyped, slidesInSizer } from '../windowed.js';
import { isPartial, squash } from './drawn.js';
import { command, copiesMarkup, copy, paste, shortcut } from './events.js';
import { faceOf } from './find.js';
import { isRich } from './lines.js';
import { selectInHost } from './selection.js';
import { copyAll, isKnown, isTerminal, isUnknownRelay, moveCaret, noteKnown, selectAll, wholeText } from './whole.js';

type Verdict = Pick<PageReply<'endTyping'>, 'outcome' | 'shows'>;

/** A terminal's echo comes over the network. */
const ANSWER_MS = 1_000;
/** An editor may first ask its plug-ins what to make of a paste. */
const PASTE_MS = 3_000;

async function eventually(holds: () => boolean, ms = ANSWER_MS): Promise<boolean> {
  for (const start = performance.now(); !holds(); await sleep(30)) if (performance.now() - start > ms) return false;
  return true;
}

/** From the line on which two texts part. */
function fromDifference(now: string, wanted: string): string {
  let at = 0;
  while (at < now.length && now[at] === wanted[at]) at++;
  const start = at === 0 ? 0 : now.lastIndexOf('\n', at - 1) + 1;
  return `${start > 0 ? '…\n' : ''}${clip(now.slice(start), 200)}`;
}

/** Text on its way into a code editor or a terminal. */
export class EditorInput {
  private readonly drawn: string;
  /** All that the editor is to hold, if what it held is known. */
  private wanted: string | undefined;
  private answersCopy = false;
  /** Whether the editor is still as it was before the text was sent. It must not select anything to find out. */
  private isUntouched = (): boolean => false;

  constructor(
    private readonly field: Element,
    private readonly manner: Omit<Expectation, 'before'>,
  ) {
    this.drawn = fieldText(field) ?? '';
    moveFocus(field);
  }

  /** Gives back what is left for the keyboard to type, at the selection that has been made for it. */
  async enter(text: string): Promise<string | undefined> {
    const { field, drawn } = this;
    const { selection, part } = this.manner;
    if (isTerminal(field)) return this.forTerminal(text);
    const mayHoldMore = isPartial(field);
    const all = !faceOf(field) && isRich(field) ? undefined : copyAll(field);
    // Pasting all of a rich text back would flatten it.
    const isPlain = faceOf(field) !== undefined || !(isRich(field) || copiesMarkup(field));
    const copied = isPlain ? all : undefined;
    this.answersCopy = copied !== undefined;
    // An empty editor may have nothing to hand over.
    const whole = copied ?? (faceOf(field) && !mayHoldMore && drawn.trim() === '' ? '' : undefined);
    try {
      const erasesUnseen =
        whole === undefined
          ? mayHoldMore && drawn !== '' && isEditOfDrawn(drawn, text)
          : !isKnown(field, whole) && dropsUndrawn(whole, drawn, text);
      if (selection === 'all' && erasesUnseen) throw this.erasureError(whole !== undefined);
      if (whole === undefined) return await this.selectUnread(text, isPlain);
      const at = selection === 'part' ? onlyIndexOf(whole, part, field, true) : whole.length;
      this.wanted = selection === 'all' ? text : whole.slice(0, at) + text + whole.slice(at + part.length);
    } catch (error) {
      // The next key must not replace everything.
      moveCaret(field, 'start');
      throw error;
    }
    if (this.wanted === whole) return undefined;
    const selected = copy(field);
    // One line is also what a copy gives once nothing is selected any more.
    const isOneLine = /^.*\n?$/.test(whole);
    this.isUntouched = () => copy(field) === selected && (!isOneLine || fieldText(field) === drawn);
    return paste(field, this.wanted) ? undefined : this.wanted;
  }

  async check(text: string): Promise<Verdict> {
    const { field, wanted } = this;
    // A paste that is still under way is given up, or lands elsewhere, if the selection moves.
    const hasLanded = await eventually(() => !this.isUntouched(), PASTE_MS);
    standInForClipboard();
    if (wanted !== undefined && !hasLanded && wanted.trim() !== '')
      return { outcome: 'undone', shows: clip(this.drawn, 200) };
    if (wanted !== undefined && (this.answersCopy || copyAll(field) !== undefined)) return this.checkWhole(wanted);
    if (wanted !== undefined) moveCaret(field, 'end');
    if (!faceOf(field)) return checkText(field, text, { ...this.manner, before: this.drawn });
    const now = (): string => fieldText(field) ?? '';
    if (isTerminal(field)) {
      const isEchoed = (): boolean => now() !== this.drawn && squash(now()).includes(squash(text).slice(-200));
      return { outcome: text === '' || (await eventually(isEchoed)) ? 'consumed' : 'unseen' };
    }
    const whole = this.manner.selection === 'end' ? this.drawn + text : text;
    if (await eventually(() => now().trimEnd() === whole.trimEnd())) return { outcome: 'exact' };
    if (isPartial(field) && (now() === '' || showsTyped(now(), whole))) return { outcome: 'unseen' };
    return { outcome: 'undone', shows: fromDifference(now(), whole) };
  }

  /** Whether the page has put other text there since the check. Undefined where the drawn text must tell. */
  wasChangedLater(): boolean | undefined {
    const { field, wanted } = this;
    if (wanted === undefined) return faceOf(field) ? false : undefined;
    const drawn = fieldText(field) ?? '';
    if (drawn.split('\n').every((line) => wanted.includes(line.trimEnd())) && (drawn !== '' || wanted === ''))
      return false;
    // Tabs and hints are drawn otherwise than they are held.
    if (!faceOf(field) && !isPartial(field)) return squash(drawn) !== squash(wanted);
    const now = wholeText(field, 'end');
    return now !== undefined && now.trimEnd() !== wanted.trimEnd();
  }

  private async checkWhole(wanted: string): Promise<Verdict> {
    const { field } = this;
    let now: string | undefined;
    const isExact = (): boolean => {
      if (!contains(field, focusedElement())) moveFocus(field);
      now = copyAll(field) ?? (squash(fieldText(field) ?? '') === '' ? '' : undefined);
      return now === wanted || (now === '' && wanted === '\n');
    };
    const isReformatted = (): boolean => now !== undefined && squash(now) === squash(wanted);
    await nextFrame();
    await eventually(() => isExact() || isReformatted());
    // An editor that indents what is pasted does so in a step of its own, which can be undone.
    if (!isExact() && isReformatted() && shortcut(field, 'z') && !(await eventually(isExact))) paste(field, wanted);
    const holds = isExact();
    moveCaret(field, 'end');
    if (holds) noteKnown(field, wanted);
    return holds ? { outcome: 'exact' } : { outcome: 'undone', shows: now && fromDifference(now, wanted) };
  }

  private forTerminal(text: string): string | undefined {
    const what = `${named(this.field)} is a terminal`;
    if (this.manner.selection === 'part')
      throw new SiteloreError('not_editable', `${what}: its text cannot be replaced.`, 'Use browser_press_key.');
    // They would run a command without the Enter that the gate judges.
    if (/\p{Cc}/u.test(text))
      throw new SiteloreError(
        'invalid_arguments',
        `${what}, and the text has a line break or another control character.`,
        'Type one line; `submit` presses Enter, and browser_press_key any other key.',
      );
    return text || undefined;
  }

  private async selectUnread(text: string, isPlain: boolean): Promise<string> {
    const { field, manner } = this;
    if (isUnknownRelay(field) && manner.selection !== 'part') {
      if (manner.selection === 'all') shortcut(field, 'a');
      else command(field, ['End', 'ctrlKey'], ['ArrowDown', 'metaKey']);
      return text;
    }
    const isRelay = faceOf(field) !== undefined;
    // One that copies some of its text, but not all, has not followed the selection.
    const ignoresSelection = !isRelay && isPlain && Boolean(copy(field));
    if (ignoresSelection || ((isRelay || slidesInSizer(field)) && !selectAll(field)))
      throw new SiteloreError(
        'not_editable',
        `The text of ${named(field)} cannot be selected, and keys might be taken as commands. Nothing was typed.`,
        "If it has Vim's keys, press i with browser_press_key, and try again.",
      );
    if (!isRelay) await selectInHost(field, manner);
    else if (manner.selection === 'end') moveCaret(field, 'end');
    else if (manner.selection === 'part')
      throw new SiteloreError(
        'not_editable',
        `${named(field)} does not hand its text over, so a part of it cannot be replaced.`,
        'Type the whole text.',
      );
    return text;
  }

  private erasureError(isReadable: boolean): SiteloreError {
    const read = isReadable ? ', or read all of it first: browser_snapshot with its ref as target' : '';
    return new SiteloreError(
      'not_editable',
      `${named(this.field)} draws only a part of its text, and typing that part back would erase the rest.`,
      `Change a passage with \`replace\`${read}. If all of it is to go, type an empty text first.`,
    );
  }
}
