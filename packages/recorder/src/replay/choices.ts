// A choice is sent as a code of the site's own, so no write shows whether it held. A later entry may have reset it.
import type { Step } from '../format/workflow.js';
import type { Found } from './locate.js';
import { type Setback, setback } from './stop.js';

type Locate<Element> = () => Promise<Found<Element>[] | Setback<Element>>;

/** Undefined if the field is no longer to be found, as when its menu has closed. */
async function stateOf<Element>(locate: Locate<Element>): Promise<string | boolean | undefined> {
  const found = await locate();
  const { holds, checked } = (Array.isArray(found) && found[0]?.best) || {};
  return checked ?? holds;
}

/** The lists and boxes that a run has set, and that nothing has sent yet. */
export class Choices<Element> {
  private readonly byField = new Map<string, { index: number; locate: Locate<Element>; state?: string | boolean }>();

  async note(index: number, step: Step, locate: Locate<Element>): Promise<void> {
    if (step.action !== 'check' && (step.action !== 'select' || step.target.tag !== 'select')) return;
    // A later step may set the same field anew.
    const { field, name, role } = step.target;
    const key = JSON.stringify(role === 'radio' ? [field?.split('=')[0] ?? index] : [field, name, step.target.key]);
    this.byField.set(key, { index, locate, state: await stateOf(locate) });
  }

  clear(): void {
    this.byField.clear();
  }

  async undone(): Promise<Setback<Element> | undefined> {
    for (const { index, locate, state } of this.byField.values()) {
      const now = await stateOf(locate);
      if (now !== undefined && state !== undefined && now !== state)
        return setback('wrong_write', `The page has undone what step ${index + 1} chose, so the form was not sent.`);
    }
    return undefined;
  }
}
