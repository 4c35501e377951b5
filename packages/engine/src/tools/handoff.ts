import { SiteloreError, type ToolInput } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import { scrubLine } from '@sitelore/scrubber';
import { PageAction } from '../action/action.js';
import type { Call } from '../action/call.js';
import { approvalVoid, refuseIfDenied } from '../action/gate.js';
import { askPerson, canHandOver, handTabOver } from '../action/hand-over.js';
import { presentArrival } from '../action/present.js';
import { splitBinding } from '../guard/binding.js';
import { keyIntent, typeIntent } from '../guard/intents.js';
import { judge } from '../guard/judge.js';
import type { Handoff, HandoffReply } from '../host.js';
import { parseKey } from '../input/keys.js';
import type { Tab } from '../tabs/tab.js';
import { defineTool } from './define.js';
import { type Field, fieldAt } from './field.js';
import { pressOnFocused } from './keyboard.js';
import { typeInto } from './typing.js';

type Input = ToolInput<'browser_handoff'>;

const PRIVATE_CHANNEL = /^(https:|http:\/\/(([^/]+\.)?localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?\/)/;
/** What the person agrees to by filling in a sign-in form. A payment, say, still asks. */
const SIGNING_IN = ['form_submit', 'password', '2fa'];

async function takeOver(call: Call, tab: Tab, reason: string): Promise<void> {
  await handTabOver(call, tab, reason);
  await presentArrival(call, tab);
}

/** Where the values would go. What the fields hold is left out: a password manager may fill them meanwhile. */
function destinationOf(fields: Field[]): string {
  return JSON.stringify(
    fields.map(({ id, url, facts, binding }) => {
      const { values } = splitBinding(binding);
      return [id, new URL(url).origin, facts.name, facts.sensitive, values?.form, values?.target];
    }),
  );
}

function checkForm(call: Call, fields: Field[], first: Field): void {
  const sentTo = first.facts.form?.action;
  const isOfTheForm = ({ kind, frame, facts }: Field): boolean =>
    kind === 'text' && frame.document === first.frame.document && facts.form?.action === sentTo;
  if (!fields.every(isOfTheForm))
    throw new SiteloreError('invalid_arguments', 'fields must be text fields of one form.', 'Give their refs.');
  const addresses = [first.url, ...(sentTo?.startsWith('http') ? [sentTo] : [])];
  if (!addresses.every((address) => PRIVATE_CHANNEL.test(address)))
    throw new SiteloreError(
      'denied',
      'This form is not on HTTPS, so others could read what is typed.',
      'Tell the person.',
    );
  for (const field of fields) refuseIfDenied(call, judge(call, typeIntent(call, field, '')));
}

type Source = (card: Handoff, fields: Field[]) => Promise<Pick<HandoffReply, 'values'>>;

async function fillIn(
  action: PageAction,
  { fields: targets, reason, submit = false }: Input,
  ask: Source,
): Promise<void> {
  const { call } = action;
  const look = (): Promise<Field[]> => Promise.all(targets.map((target) => fieldAt(action, target)));
  const asked = await look();
  const [first] = asked;
  if (!first) return;
  checkForm(call, asked, first);
  const site = siteOf(first.url) ?? '';
  const sentTo = siteOf(first.facts.form?.action ?? '');
  const { values = [] } = await ask(
    {
      kind: 'credentials',
      site,
      reason,
      submit,
      sentTo: sentTo === site ? undefined : sentTo,
      fields: asked.map(({ facts }) => ({ label: scrubLine(facts.name, 80), sensitive: facts.sensitive })),
    },
    asked,
  );

  const fields = await look();
  if (destinationOf(fields) !== destinationOf(asked)) throw approvalVoid();
  const last = fields.at(-1) ?? first;
  const entries = fields.map((field, index) => ({ field, value: values[index] ?? '' })).filter(({ value }) => value);
  const enter = judge(call, keyIntent(last, parseKey('Enter', false)));
  call.approvals.replace([
    ...entries.map(({ field, value }) => judge(call, typeIntent(call, field, value))),
    ...(submit && enter.categories.every((category) => SIGNING_IN.includes(category)) ? [enter] : []),
  ]);
  for (const { field, value } of entries) await typeInto(action, field, value);
  call.say('The person filled in the form.');
  if (!submit) return;
  await pressOnFocused(action, parseKey('Enter', false), last);
  call.say('Pressed Enter.');
}

/** As a handoff, with the answers that the person gave beforehand for this one origin. */
export function fillInSecrets(call: Call, input: Input, values: string[], origin: string): Promise<void> {
  const ask: Source = async (_, fields) => {
    const addresses = fields.flatMap(({ url, facts }) => [url, facts.form?.action ?? url]);
    if (addresses.some((address) => address.startsWith('http') && new URL(address).origin !== origin))
      throw new SiteloreError('denied', `The secret is for ${origin}, and this form is another's.`, 'Sign in by hand.');
    return { values };
  };
  return call.inCurrentTab('act', (tab) => PageAction.run(call, tab, (action) => fillIn(action, input, ask)));
}

export const handoff = defineTool('browser_handoff', {
  async run(call, given) {
    if (!canHandOver(call))
      throw new SiteloreError(
        'approval_required',
        'This browser has no window, so it cannot be handed to the person.',
        'They can start the server without --headless, on a machine with a display, or sign in with `sitelore sign-in --headless`.',
      );
    const input = { ...given, reason: scrubLine(given.reason, 300) };
    await call.inCurrentTab('act', (tab) =>
      input.fields.length === 0
        ? takeOver(call, tab, input.reason)
        : PageAction.run(call, tab, (action) => fillIn(action, input, (card) => askPerson(call, card))),
    );
  },
});
