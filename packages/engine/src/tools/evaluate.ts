import { LIMITS, randomHex, SiteloreError } from '@sitelore/protocol';
import { isInterruption } from '../action/action.js';
import { gate } from '../action/gate.js';
import { saveText } from '../action/save.js';
import { sealable } from '../action/sealable.js';
import type { Evaluated } from '../driver/page.js';
import { rememberFieldSecrets } from '../guard/field-secrets.js';
import { Frame, type Handle } from '../page/frame.js';
import type { Tab } from '../tabs/tab.js';
import { acting, defineTool } from './define.js';

async function run(tab: Tab, code: string, on: Handle | string): Promise<Evaluated> {
  const target = typeof on === 'string' ? undefined : on;
  // An element belongs to one document. A tab may have gone to another site since the gate looked.
  const pin = target ? '' : `if (location.origin !== ${JSON.stringify(on)}) throw 'The tab has left the site.';`;
  const functionDeclaration = `function () { ${pin} return ((f, element) => (typeof f === 'function' ? f(element) : f))((\n${code.replace(/;\s*$/, '')}\n), ${target ? 'this' : 'undefined'}); }`;
  const token = `sitelore${randomHex(8)}`;
  await target?.frame.ask('handOver', { id: target.id, token }, target.name);
  const outcome = await tab.page.evaluate(functionDeclaration, target && { frameId: target.frame.frameId, token });
  if (outcome) return outcome;
  throw new SiteloreError('stale_ref', `${target?.name} is no longer on the page.`, 'Take a new snapshot.');
}

export const evaluate = defineTool('browser_evaluate', {
  unrepeatable: 'code',
  run: acting(async (action, { function: code, target, filename }) => {
    const { tab, call } = action;
    tab.require('code', 'Running code');
    const handle = target ? await action.resolve(target) : undefined;
    const frame = handle?.frame ?? new Frame(tab);
    const { seen } = await gate(
      call,
      () => frame.ask('inspect', { id: handle?.id }, handle?.name),
      ({ url }) => ({ action: { kind: 'evaluate', code }, url, binding: url, detail: `Run this code:\n${code}` }),
    );
    const { origin } = new URL(seen.url);
    await rememberFieldSecrets(call, tab);
    void tab.page.interceptFileChooser?.(true);
    await action.watch(frame);
    action.touched = action.mayChangeNothing = true;

    let outcome: Evaluated;
    try {
      outcome = await tab.race(run(tab, code, handle ?? origin));
    } catch (error) {
      if (
        isInterruption(error) ||
        /navigated|context was destroyed|no such frame|discarded|actor.*destroyed/i.test(String(error))
      )
        return call.say('The code did not return, because the page moved on.');
      if (!(error instanceof SiteloreError))
        throw new SiteloreError('script_error', 'The result cannot be passed as JSON.', 'Return plain data.');
      if (error.code === 'timeout') void tab.page.devtools?.broadcast('Runtime.terminateExecution');
      throw error;
    }
    if ('thrown' in outcome) {
      throw new SiteloreError(
        'script_error',
        'The code threw.',
        'Correct it; it must be one function or expression.',
        call.excerpt(outcome.thrown, 1_000),
      );
    }
    if (!handle)
      for (const feature of call.runtime.features) feature.afterCode?.(call, { tabId: tab.id, origin, code });
    // Sealed before it is cut, so that no secret is left in halves.
    const whole = JSON.stringify(outcome.value) ?? outcome.description ?? 'undefined';
    const most = filename ? LIMITS.savedChars : LIMITS.snapshotChars;
    const head = sealable(whole, most);
    const json = call.runtime.sealer.seal(head, new URL(action.urlBefore).host, tab.secrets.all);
    if (json.length > most || head.length < whole.length)
      call.say(`The result was cut at ${most} characters: return less.`);
    if (!filename) return call.quote(json.slice(0, most));
    await saveText(call, filename, json.slice(0, most)).catch((error) => {
      call.say('The code did run, and its result begins:');
      call.quote(json.slice(0, LIMITS.snapshotChars));
      throw error;
    });
  }),
});
