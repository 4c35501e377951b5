import type { PageReply } from '@sitelore/protocol';
import { isElement } from '../dom.js';
import { formOf, isSubmitButton } from './activation.js';
import { describeForm } from './fields.js';
import { formValues } from './values.js';

/** If whoever began the hold has died, the person must get their forms back. */
const HOLD_MS = 5_000;

/** Holds back a form that would leave the page by POST. Unlike `submit`, `navigate` also fires for `form.submit()`. */
export class PostHolder {
  private holding: AbortController | undefined;
  private held: { form: HTMLFormElement; source: Element } | undefined;

  get holdsOne(): boolean {
    return this.held !== undefined;
  }

  hold(on: boolean): void {
    this.holding?.abort();
    const navigation: unknown = Reflect.get(window, 'navigation');
    if (!on || !(navigation instanceof EventTarget)) return;
    const holding = new AbortController();
    this.holding = holding;
    // Not a deadline by the clock: a timer waits for an open confirm(), and for the script that goes on after it.
    setTimeout(() => holding.abort(), HOLD_MS);
    navigation.addEventListener('navigate', (event) => this.catch(event), holding);
  }

  /** Stops holding, and describes what was caught. */
  describe(): PageReply<'heldPost'> {
    this.hold(false);
    if (!this.held) return {};
    const { form, source } = this.held;
    const facts = describeForm(form, source === form ? null : source);
    return { held: { form: facts, url: location.href, binding: `held ${formValues(source)}` } };
  }

  end(send: boolean): void {
    this.hold(false);
    const { held } = this;
    this.held = undefined;
    if (!held || !send) return;
    const { form, source } = held;
    // A script may make a form, submit it and throw it away.
    if (!form.isConnected) document.body.append(form);
    if (isSubmitButton(source)) HTMLFormElement.prototype.requestSubmit.call(form, source);
    else HTMLFormElement.prototype.submit.call(form);
  }

  private catch(event: Event): void {
    const source: unknown = Reflect.get(event, 'sourceElement');
    if (!event.isTrusted || !Reflect.get(event, 'formData') || !(source instanceof Node) || !isElement(source)) return;
    const form = formOf(source);
    if (!form) return;
    event.preventDefault();
    this.held = { form, source };
  }
}
