import type { Line, PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { hasPendingTimer } from '../probe.js';
import type { Registry } from '../refs/registry.js';
import { fieldText } from '../state.js';
import { checkText, type Expectation, focusField, requireEditable } from './fields.js';
import { nextFrame, nextTask } from './timing.js';

/** A framework that rejects a value puts the old one back within this time. */
const REVERT_MS = 60;

/** Text on its way into one field, from the focus to the check that it stayed. */
export class Typing {
  private readonly id: number;
  private readonly expectation: Expectation;
  private readonly keepRefs: () => void;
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
    focusField(field, { selection, part });
    this.expectation = { before: fieldText(field) ?? '', selection, part };
    // Focusing may itself change the field's row, as when a hint appears or goes.
    this.keepRefs();
  }

  async check(text: string): Promise<Omit<PageReply<'endTyping'>, 'landing' | 'quiet'>> {
    await nextTask();
    for (const start = performance.now(); hasPendingTimer(REVERT_MS) && performance.now() - start < REVERT_MS * 2; )
      await nextFrame();
    if (!this.field.isConnected) this.field = this.registry.resolve(this.id);
    const result = checkText(this.field, text, this.expectation);
    this.text = text;
    if (result.outcome !== 'undone') this.keepRefs();
    if (result.outcome === 'exact') this.accepted = fieldText(this.field);
    return result;
  }

  /** Whether a line only says that the field holds what was typed. */
  isEchoedBy({ id, states = [] }: Line): boolean {
    return id === this.id && !states.includes('invalid') && fieldText(this.field) === this.accepted;
  }

  /** Whether the page has thrown the text out since it was checked. */
  get wasUndoneLater(): boolean {
    return (
      this.accepted !== undefined &&
      this.field.isConnected &&
      checkText(this.field, this.text, this.expectation).outcome === 'undone'
    );
  }
}
