import { changeBetween, digestOf, type Fingerprint, isSecretEntry, WORKFLOW_LIMITS } from '@sitelore/recorder';
import { rectOf, tagOf } from '../dom.js';
import { describeControl } from '../effect/describe.js';
import { sensitivityOf } from '../effect/sensitive.js';
import { takeFingerprint } from '../replay/fingerprint.js';
import { fieldText } from '../state.js';
import type { Act, Captured } from './types.js';

export interface Finished {
  captured: Captured;
  isWhole: boolean;
  secret?: string;
}

/** A speck of a field takes keys for something else, such as a drawing, and does not hold its text. */
function isKeyCatcher(field: Element): boolean {
  const { width, height } = rectOf(field);
  return tagOf(field) === 'textarea' && (width < 12 || height < 3 || getComputedStyle(field).opacity === '0');
}

/** One spell of typing into one field. Of a secret, only the field leaves this object. */
export class Entry {
  private readonly at = Date.now();
  private readonly target: Fingerprint;
  private readonly action: Extract<Captured, { act: Act }>['action'];
  private readonly isOpaque: boolean;
  /** As of the last input, since a page may clear the field before the next action. */
  protected text: string | undefined;

  /** `before` is what a field of several lines held, unless the person typed that too. */
  constructor(
    readonly field: Element,
    protected readonly before: string | undefined,
  ) {
    this.target = takeFingerprint(field);
    this.action = { kind: 'type', control: describeControl(field), sealedSecret: false };
    this.isOpaque = isKeyCatcher(field);
  }

  /** A rich editor cancels the input and makes the change itself, so its text is read at the end. */
  expectChange(): void {
    this.text = undefined;
  }

  read(): string {
    this.text = fieldText(this.field) ?? '';
    return this.text;
  }

  /** Whether a press there goes on with this entry. */
  includes(_hit: Element): boolean {
    return false;
  }

  finish(): Finished | undefined {
    return this.isOpaque ? this.handOver('Make the change in the editor.') : this.asStep(this.text ?? this.read());
  }

  protected handOver(reason: string): Finished {
    return this.as({ action: 'handoff', reason, fields: [] });
  }

  protected asStep(
    text: string,
    was = this.before === undefined ? undefined : digestOf(this.before),
  ): Finished | undefined {
    if (text === this.before) return undefined;
    const target = { ...this.target, sensitive: this.target.sensitive ?? sensitivityOf(this.field) };
    const change = changeBetween(this.before ?? '', text);
    const kept = change ? `${change.find ?? ''}\n${change.text}` : text;
    if (isSecretEntry(target, kept)) return { ...this.as({ action: 'fill', target }), isWhole: false, secret: text };
    if (kept.length > WORKFLOW_LIMITS.valueChars) return this.handOver('Enter the long text.');
    return this.as(change ? { action: 'edit', target, ...change } : { action: 'fill', target, text, was });
  }

  private as(act: Act): Finished {
    return { captured: { at: this.at, act, action: this.action }, isWhole: act.action === 'fill' };
  }
}
