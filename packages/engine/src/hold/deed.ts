import { type Action, type Category, formCategories, isDeed, type Write } from '@sitelore/gates';
import type { Call } from '../action/call.js';
import type { PausedRequest } from '../driver/page.js';
import type { Judged } from '../guard/intent.js';

/** A yes is for what the page makes of an input, and that does not take longer. */
const COVER_MS = 30_000;
/** Leave for these is leave for whatever they send. */
const SENDS_ANYTHING: Category[] = ['run_code', 'page_tool'];
/** A file may come or go by a request of its own. */
const SENDS_A_FORM: Category[] = ['file_upload', 'download'];

/** An agent's last input in a tab. What the page sends after it is put down to it. */
export class Deed {
  /** The person has refused one of its writes, and so all that follow. */
  isRefused = false;
  /** It was meant to change nothing, whatever the policy allows. */
  readonly onlyReads: boolean;
  readonly at = Date.now();
  private approved: Category[] | 'all' = [];
  private approvedAt = 0;

  constructor(
    readonly call: Call,
    /** Undefined until an intent has passed the gate, and for a hover or a navigation. */
    readonly judged?: Judged,
  ) {
    this.onlyReads = call.onlyReads;
    const passed = judged?.decision.categories ?? [];
    if (passed.some((category) => SENDS_A_FORM.includes(category))) this.approve([]);
    if (passed.some((category) => SENDS_ANYTHING.includes(category))) this.approve('all');
  }

  get action(): Action | undefined {
    return this.judged?.intent.action;
  }

  get detail(): string | undefined {
    return this.judged?.intent.detail;
  }

  get isApproved(): boolean {
    return this.approved === 'all';
  }

  approve(categories: Category[] | 'all'): void {
    const { approved } = this;
    this.approved = approved === 'all' || categories === 'all' ? 'all' : [...approved, ...categories, 'form_submit'];
    this.approvedAt = Date.now();
  }

  covers(categories: Category[]): boolean {
    const { approved, approvedAt } = this;
    const isLive = Date.now() - approvedAt < COVER_MS;
    return isLive && (approved === 'all' || categories.every((category) => approved.includes(category)));
  }

  /** The route and the label each name what they can: `POST /x` from a Pay button is a payment. */
  categoriesOf(write: Write, { kind }: PausedRequest): Category[] {
    const { action, judged } = this;
    // Typing a card's number pays nothing yet.
    const said = judged && action?.kind !== 'type' ? judged.categories : [];
    const byForm =
      action && judged && kind === 'page' ? formCategories(action, { url: judged.intent.url, policy: {} }) : [];
    const named = [...write.categories, ...said, ...byForm].filter((each) => isDeed(each) && each !== 'form_submit');
    return [...new Set(named)];
  }
}
