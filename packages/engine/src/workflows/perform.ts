// Each step as the tool call, or the input, that an agent would have made.

import {
  LIMITS,
  type ReplayOrder,
  SiteloreError,
  type ToolCall,
  type ToolInput,
  type ToolName,
} from '@sitelore/protocol';
import { cutDistinctly } from '@sitelore/protocol/page';
import { questionPattern, type Step } from '@sitelore/recorder';
import type { Call } from '../action/call.js';
import { poll } from '../time.js';
import { fillInSecrets } from '../tools/handoff.js';

const READ_CHARS = 4_000;
const TAB_MS = 5_000;

const use = <Name extends ToolName>(call: Call, tool: Name, input: ToolInput<Name>): Promise<void> =>
  // The input is of this very name, which the compiler cannot follow.
  call.run({ tool, input } as ToolCall);

async function switchTab(call: Call, to: 'opened' | 'opener', earlierTabs: number[]): Promise<void> {
  const { workspace } = call.runtime;
  const current = workspace.currentId(call.client);
  const find = async (): Promise<number | undefined> =>
    to === 'opener'
      ? (workspace.openerOf(current) ?? current)
      : workspace
          .ownedBy(call.client)
          .findLast((id) => workspace.openerOf(id) === current && !earlierTabs.includes(id));
  const tabId = await poll(find, TAB_MS);
  if (tabId === undefined) throw new SiteloreError('no_tab', 'No tab opened.', 'Look at the page.');
  await poll(async () => ((await call.runtime.browser.tabs.get(tabId))?.loading ? undefined : true), TAB_MS);
  await use(call, 'browser_tabs', { action: 'select', index: await workspace.indexOf(call.client, tabId) });
}

async function answerDialog(call: Call, { accept, message, text }: Extract<Step, { action: 'dialog' }>): Promise<void> {
  const asked = (await call.runtime.workspace.current(call.client, 'act')).dialog?.message;
  if (asked !== undefined && !questionPattern(message).test(cutDistinctly(asked, 400).trim()))
    throw new SiteloreError(
      'not_found',
      'The page asks another question than in the recording.',
      'Read it before answering.',
    );
  await use(call, 'browser_handle_dialog', { accept, promptText: text });
}

export interface Setting {
  /** The client's tabs from before the run. */
  earlierTabs: number[];
  secrets: ReplayOrder['secrets'];
  /** What is unsaved on the page was entered by a run, so its question about leaving is answered. */
  mayLeave: boolean;
}

async function navigate(call: Call, url: string, mayLeave: boolean): Promise<void> {
  await use(call, 'browser_navigate', { url });
  if (mayLeave && call.tab?.dialog?.type === 'beforeunload') await use(call, 'browser_handle_dialog', { accept: true });
}

export async function performStep(
  call: Call,
  step: Step,
  refs: string[],
  { earlierTabs, secrets, mayLeave }: Setting,
): Promise<void> {
  const [target = '', second = ''] = refs;
  switch (step.action) {
    case 'navigate':
      return navigate(call, step.to, mayLeave);
    case 'back':
      return use(call, 'browser_navigate_back', {});
    case 'click':
      return use(call, 'browser_click', {
        target,
        button: step.button,
        doubleClick: step.double,
        delay: step.delay,
        modifiers: step.modifiers,
      });
    case 'hover':
      return use(call, 'browser_hover', { target });
    case 'fill':
      return step.target.role === 'slider'
        ? use(call, 'browser_fill_form', { fields: [{ target, value: step.text }] })
        : use(call, 'browser_type', { target, text: step.text });
    case 'edit':
      return use(call, 'browser_type', {
        target,
        text: step.text,
        ...(step.find ? { replace: step.find } : { slowly: true }),
      });
    case 'select':
      return use(call, 'browser_select_option', { target, values: step.values });
    case 'check':
      return use(call, 'browser_fill_form', { fields: [{ target, value: String(step.checked) }] });
    case 'upload':
      return step.target
        ? use(call, 'browser_drop', { target, paths: step.paths })
        : use(call, 'browser_file_upload', { paths: step.paths });
    case 'key':
      return use(call, 'browser_press_key', { key: step.key });
    case 'drag':
      return use(call, 'browser_drag', {
        startTarget: target,
        endTarget: second,
        startOffset: step.from,
        endOffset: step.to,
      });
    case 'scroll':
      return use(call, 'browser_mouse_wheel', { target: refs[0], deltaX: step.x, deltaY: step.y });
    case 'dialog':
      return answerDialog(call, step);
    case 'tab':
      return switchTab(call, step.to, earlierTabs);
    case 'wait':
      return use(call, 'browser_wait_for', step.gone ? { textGone: step.text } : { text: step.text });
    case 'read':
      if (step.ofLink) return;
      if (step.rows) {
        const { containing, next, limit = LIMITS.maxExtractRows } = step.rows;
        return use(call, 'browser_extract', {
          target: refs[0],
          query: step.query ?? containing,
          next: next || containing !== undefined,
          limit,
        });
      }
      return use(call, 'browser_snapshot', {
        target: refs[0],
        query: step.query,
        view: step.query ? undefined : 'content',
        maxChars: READ_CHARS,
      });
    case 'handoff': {
      const values = step.fields.flatMap(({ sensitive = 'password' }) => secrets?.[sensitive] ?? []);
      const input = { reason: step.reason, fields: refs };
      const isSupplied = values.length > 0 && values.length === refs.length && step.origin;
      return isSupplied ? fillInSecrets(call, input, values, isSupplied) : use(call, 'browser_handoff', input);
    }
  }
}
