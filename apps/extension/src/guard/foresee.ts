// What the rest of a call would do, so that one question can cover it. It runs only once a question is due, and
// never lets anything through: each step still meets the gate.
import type { Inspection, ToolCall } from '@sitelore/protocol';
import type { Call } from '../action/call.js';
import { parseKey } from '../input/keys.js';
import { platform } from '../platform/index.js';
import { sleep } from '../time.js';
import { identityOf } from './approvals.js';
import { choiceIntent, clickIntent, keyIntent, typeIntent } from './intents.js';
import { type Intent, type Judged, judge } from './judge.js';

/** A selector that matches nothing yet is waited for, and is about a later page. */
const RESOLVE_MS = 400;
const REF = /^e\d+$/;
const READS_ONLY = ['browser_snapshot', 'browser_query', 'browser_find', 'browser_take_screenshot', 'browser_wait_for'];

class Foresight {
  /** For each step of the plan, as far as it is known. */
  readonly steps: Intent[][] = [];
  private focused: Inspection | undefined;
  private mayHaveLeft = false;

  constructor(private readonly call: Call) {}

  /** Resolves with whether the steps after this one can still be foreseen. */
  async add({ tool, input }: ToolCall): Promise<boolean> {
    const intents: Intent[] = [];
    this.steps.push(intents);
    const press = (field: Inspection, key: string): void => {
      intents.push(keyIntent(field, parseKey(key, platform.isMac)));
      this.mayHaveLeft ||= key === 'Enter';
    };
    if (tool === 'browser_click') {
      const control = await this.inspect(input.target);
      intents.push(clickIntent(control, { button: input.button ?? 'left', clicks: input.doubleClick ? 2 : 1 }));
      this.mayHaveLeft ||= Boolean(control.facts.href || control.facts.submits);
    } else if (tool === 'browser_type') {
      const field = await this.inspect(input.target);
      intents.push(this.fill(field, input.text));
      if (input.submit) press(field, 'Enter');
    } else if (tool === 'browser_fill_form') {
      for (const { target, value } of input.fields) intents.push(this.fill(await this.inspect(target), value));
    } else if (tool === 'browser_select_option')
      intents.push(choiceIntent(await this.inspect(input.target), input.values));
    else if (tool === 'browser_press_key') {
      const { focused } = this;
      this.focused = undefined;
      if (focused) press(focused, input.key);
    } else return READS_ONLY.includes(tool);
    return true;
  }

  private fill(field: Inspection, value: string): Intent {
    if (field.kind === 'text') return typeIntent(this.call, field, value);
    if (field.kind !== 'toggle') return choiceIntent(field, [value]);
    return { ...clickIntent(field), detail: `Set ${field.label} to ${JSON.stringify(value)}` };
  }

  private async inspect(target: string): Promise<Inspection> {
    const { call } = this;
    const isAboutThisPage = REF.test(target) || !this.mayHaveLeft;
    const handle =
      isAboutThisPage && call.tab && (await Promise.race([call.resolve(target, call.tab), sleep(RESOLVE_MS)]));
    if (!handle) throw new Error('not on this page');
    this.focused = await handle.frame.ask('inspect', { id: handle.id });
    return this.focused;
  }
}

/** The intents that follow `current`, up to the last one that would ask. */
export async function foresee(call: Call, current: Intent): Promise<Judged[]> {
  const foresight = new Foresight(call);
  for (const step of call.plan) if (!(await foresight.add(step).catch(() => false))) break;
  const [own = [], ...later] = foresight.steps;
  const position = own.findIndex((intent) => identityOf(intent) === identityOf(current));
  const judged: Judged[] = [];
  try {
    for (const intent of [...(position < 0 ? [] : own.slice(position + 1)), ...later.flat()]) {
      const step = judge(call, intent);
      if (step.decision.verdict === 'deny') break;
      judged.push(step);
    }
  } catch {
    // The call will stop at that step, and say why.
  }
  return judged.slice(0, judged.findLastIndex(({ decision }) => decision.verdict === 'ask') + 1);
}
