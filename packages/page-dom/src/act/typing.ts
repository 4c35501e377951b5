import type { Line, PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { isEditor } from '../editors/find.js';
import { countMarks, editableTexts, selectInHost } from '../editors/selection.js';
import { EditorInput } from '../editors/typing.js';
import { hasPendingTimer } from '../probe.js';
import type { Registry } from '../refs/registry.js';
import { fieldText, isTextField } from '../state.js';
import { checkText, type Expectation, focusField, requireEditable } from './fields.js';
import { nextFrame, nextTask } from './timing.js';

/** A framework that rejects a value puts the old one back within this time. */
const REVERT_MS = 60;

/** Text on its way into one field, from the focus to the check that it stayed. */
export class Typing {
  private readonly id: number;
  private readonly expectation: Expectation;
  private readonly keepRefs: () => void;
  private readonly editor: EditorInput | undefined;
  private text = '';
  private accepted: string | undefined;

  constructor(
    private field: Element,
    private readonly registry: Registry,
    { selection, part = '' }: Pick<PageRequest<'beginTyping'>, 'selection' | 'part'>,
  ) {
    requireEditable(field);
    this.id = registry.idOf(field);
    this.keepRefs = registry.expectTyping(field);
    if (isEditor(field)) this.editor = new EditorInput(field, { selection, part });
    else if (isTextField(field)) focusField(field, { selection, part });
    this.expectation = { before: fieldText(field) ?? '', selection, part };
    // Focusing may itself change the field's row, as when a hint appears or goes.
    this.keepRefs();
  }

  /** Until a rich-text editor has taken over the selection. */
  async select(): Promise<void> {
    const { field, expectation } = this;
    if (this.editor || isTextField(field)) return;
    await selectInHost(field, expectation);
    // An empty editor may draw a placeholder among its text.
    const isEmpty = editableTexts(field).every(({ data }) => countMarks(data) === 0);
    expectation.before = isEmpty && expectation.selection === 'end' ? '' : (fieldText(field) ?? '');
    this.keepRefs();
  }

  /** What of a text is left for the keyboard, once an editor has been given it. */
  async enter(text: string): Promise<string | undefined> {
    return this.editor ? this.editor.enter(text) : text;
  }

  async check(text: string): Promise<Omit<PageReply<'endTyping'>, 'landing' | 'quiet'>> {
    await nextTask();
    for (const start = performance.now(); hasPendingTimer(REVERT_MS) && performance.now() - start < REVERT_MS * 2; )
      await nextFrame();
    if (!this.field.isConnected) this.field = this.registry.resolve(this.id);
    const result = (await this.editor?.check(text)) ?? checkText(this.field, text, this.expectation);
    this.text = text;
    if (result.outcome !== 'undone') this.keepRefs();
    if (result.outcome === 'exact') this.accepted = fieldText(this.field);
    return result;
  }

  /** Whether a line only says that the field holds what was typed. */
  isEchoedBy({ id, states = [] }: Line): boolean {
    if (id !== this.id || states.includes('invalid') || this.accepted === undefined) return false;
    // An editor goes on drawing after it has been checked.
    return this.editor ? !this.wasUndoneLater : fieldText(this.field) === this.accepted;
  }

  /** Whether the page has thrown the text out since it was checked. */
  get wasUndoneLater(): boolean {
    if (this.accepted === undefined || !this.field.isConnected) return false;
    return this.editor?.wasChangedLater() ?? checkText(this.field, this.text, this.expectation).outcome === 'undone';
  }
}
