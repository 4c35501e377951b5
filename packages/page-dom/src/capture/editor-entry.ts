// A person's typing in a code editor or a terminal. These cancel their input events or send none, so the keys tell
// that an entry has begun, and the text is read when it ends.
import { digestOf } from '@sitelore/recorder';
import { closest, contains } from '../dom.js';
import { isPartial, squash } from '../editors/drawn.js';
import { faceOf } from '../editors/find.js';
import { wholeText } from '../editors/whole.js';
import { fieldText } from '../state.js';
import { Entry, type Finished } from './entry.js';

/** The echo of the last keys may still be on its way when Enter is pressed. */
const LATE_ECHO = 2;

const lastRead = new WeakMap<Element, string>();

/** What the editor held when it was last read, unless it has since been given another text to show. */
function recall(field: Element): string | undefined {
  const text = lastRead.get(field);
  const lines = (fieldText(field) ?? '').split('\n').map(squash).filter(Boolean);
  const held = squash(text ?? '');
  const fits =
    lines.length === 0 ? held === '' : lines.filter((line) => held.includes(line)).length >= lines.length * 0.9;
  return fits ? text : undefined;
}

function read(field: Element): string | undefined {
  const text = wholeText(field);
  if (text !== undefined) lastRead.set(field, text);
  return text;
}

/** Reading moves the caret, so it is done before the person has placed it: as they first press or scroll there. */
export function readAhead(field: Element): void {
  if (isPartial(field) && recall(field) === undefined) read(field);
}

export class EditorEntry extends Entry {
  constructor(field: Element) {
    const isExact = !faceOf(field) && !isPartial(field);
    super(field, isExact ? fieldText(field) : recall(field));
    this.drawn = fieldText(field) ?? '';
    this.drewAll = !isPartial(field);
  }

  private readonly drawn: string;
  private readonly drewAll: boolean;

  /** Placing the caret, or taking a suggestion, is a part of the typing. */
  override includes(hit: Element): boolean {
    return contains(faceOf(this.field) ?? this.field, hit) || closest(hit, '[role=listbox]') !== null;
  }

  /** For text that the page is about to send and clear. */
  keep(text: string): void {
    this.text = text;
  }

  override read(): string {
    return fieldText(this.field) ?? '';
  }

  override finish(): Finished | undefined {
    const text = this.text ?? read(this.field) ?? (isPartial(this.field) ? undefined : this.read());
    if (text === undefined) return this.handOver('Make the change in the editor.');
    if (this.before !== undefined) return this.asStep(text);
    // Of the old text only the drawn part is known. If there was more, a run stops before it would erase it.
    return this.drewAll && text === this.drawn ? undefined : this.asStep(text, digestOf(this.drawn));
  }
}

/** A command is kept only if the screen shows it as it was typed: a password is not shown. */
export class TerminalEntry extends Entry {
  private readonly screen: string;
  private typed = '';
  private isEdited = false;

  constructor(field: Element) {
    super(field, undefined);
    this.screen = fieldText(field) ?? '';
  }

  add(text: string): void {
    this.typed += text;
  }

  /** History and completion put text there that was never typed. */
  press(key: string): void {
    if (key === 'Backspace') this.typed = [...this.typed].slice(0, -1).join('');
    else if ([...key].length === 1) this.add(key);
    else this.isEdited = true;
  }

  override finish(): Finished | undefined {
    const { typed, isEdited } = this;
    if (typed === '' && !isEdited) return undefined;
    const bare = squash(typed);
    const early = bare.length > LATE_ECHO * 3 ? bare.slice(0, -LATE_ECHO) : bare;
    const screen = fieldText(this.field) ?? '';
    const isShown = squash(screen) !== squash(this.screen) && squash(screen).includes(early);
    if (isShown && !isEdited && !/\p{Cc}/u.test(typed)) return this.asStep(typed);
    return { ...this.handOver('Type the line in the terminal.'), secret: isShown ? undefined : typed };
  }
}
