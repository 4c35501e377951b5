// A tool call as the events of a recording.

import type { PageReply, ToolCall, ToolInput } from '@sitelore/protocol';
import { cutDistinctly } from '@sitelore/protocol/page';
import { changeBetween, digestOf, type Fingerprint, isSecretEntry, type RecordedEvent } from '@sitelore/recorder';
import type { Dialog } from '../driver/page.js';

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;
export type Act = Without<RecordedEvent, 'at' | 'url'>;
type Seen = PageReply<'fingerprint'>;

/** A shorter press is a click like any other. */
const LONG_PRESS_MS = 300;

const choose = ({ print, kind, options = [] }: Seen, values: string[]): Act => ({
  action: 'select',
  target: print,
  ...(kind !== 'select' && { closesList: true }),
  values: values.map((given) =>
    print.sensitive
      ? ''
      : options.some(({ label }) => label === given)
        ? given
        : (options.find(({ value }) => value === given)?.label ?? given),
  ),
});

function fill({ print: target, text: before, partial }: Seen, text: string): Act {
  const change = before === undefined || partial ? undefined : changeBetween(before, text);
  if (isSecretEntry(target, change?.text ?? text)) return { action: 'fill', target };
  return change
    ? { action: 'edit', target, ...change }
    : { action: 'fill', target, text, was: before === undefined ? undefined : digestOf(before) };
}

/** A click on a box or a disclosure is kept as the state that it leads to. */
function click({ print: target, checked, expanded, form }: Seen, input: ToolInput<'browser_click'>): Act {
  const { button, doubleClick: double, modifiers } = input;
  const delay = input.delay || undefined;
  const isPlain = (button ?? 'left') === 'left' && !double && (delay ?? 0) < LONG_PRESS_MS;
  if (isPlain && checked !== undefined && !modifiers?.length)
    return { action: 'check', target, checked: !checked || /radio/.test(target.role ?? '') };
  return {
    action: 'click',
    target,
    button,
    double,
    delay,
    modifiers,
    form: target.role === 'button' ? form : undefined,
    ...(isPlain && expanded !== undefined && { expanded: !expanded }),
  };
}

function setField(seen: Seen, value: string, type: string | undefined): Act {
  if (seen.kind === 'toggle')
    return { action: 'check', target: seen.print, checked: /^(true|on|yes|checked|1)$/i.test(value.trim()) };
  const isChoice = type === 'combobox' || seen.kind === 'select' || seen.kind === 'other';
  return isChoice ? choose(seen, [value]) : fill(seen, value);
}

/** The text of what is read is the answer, which will be another next time. */
function forReading({ name, aliases: _aliases, pieces: _pieces, apart: _apart, ...rest }: Fingerprint): Fingerprint {
  return /^(?:generic|cell|heading|link|button|paragraph|status)$/.test(rest.role ?? '') ? rest : { ...rest, name };
}

/** A list is called by its rows, which are others the next time. */
function forList(list: Fingerprint): Fingerprint {
  const { record: _record, key: _key, icon: _icon, ...rest } = forReading(list);
  return rest;
}

/** One act for each target in `seen`, and then any that has none of its own. Undefined if a target was not seen. */
export function actsOf(
  { tool, input }: ToolCall,
  seen: Seen[],
  { dialog, url }: { dialog?: Dialog; url: string },
): Act[] | undefined {
  const [first, second] = seen;
  const target = first?.print;
  switch (tool) {
    case 'browser_navigate_back':
      return [{ action: 'back' }];
    case 'browser_reload':
      return [{ action: 'navigate', to: url }];
    case 'browser_click':
      return first && [click(first, input)];
    case 'browser_file_upload':
      return input.paths.length > 0 ? [{ action: 'upload', paths: input.paths }] : [];
    case 'browser_drop':
      return target && (input.paths?.length ? [{ action: 'upload', paths: input.paths, target }] : []);
    case 'browser_hover':
      return target && [{ action: 'hover', target }];
    case 'browser_type': {
      if (!first || !target) return undefined;
      const isPart = (input.replace || input.slowly) && !isSecretEntry(target, input.text);
      const typed: Act = isPart
        ? { action: 'edit', target, find: input.replace, text: input.text }
        : fill(first, input.text);
      return input.submit ? [typed, { action: 'key', key: 'Enter', target, form: first.form }] : [typed];
    }
    case 'browser_fill_form':
      return seen.map((each, index) => setField(each, input.fields[index]?.value ?? '', input.fields[index]?.type));
    case 'browser_select_option':
      return first && [choose(first, input.values)];
    case 'browser_press_key': {
      if (target?.sensitive && /^(?:Shift\+)?.$/u.test(input.key)) return [{ action: 'fill', target }];
      return (
        target && [
          {
            action: 'key',
            key: input.key,
            form: first?.form,
            target: /^(?:body|html)$/.test(target.tag ?? '') && target.role !== 'textbox' ? undefined : target,
          },
        ]
      );
    }
    case 'browser_drag':
      return (
        target &&
        second && [{ action: 'drag', target, onto: second.print, from: input.startOffset, to: input.endOffset }]
      );
    case 'browser_mouse_wheel':
      return [{ action: 'scroll', target: target && forReading(target), x: input.deltaX, y: input.deltaY }];
    case 'browser_handle_dialog':
      return (
        dialog && [
          {
            action: 'dialog',
            accept: input.accept,
            message: cutDistinctly(dialog.message, 400),
            text: input.promptText,
          },
        ]
      );
    case 'browser_wait_for':
      return [
        ...(input.text ? [{ action: 'wait', text: input.text } as const] : []),
        ...(input.textGone ? [{ action: 'wait', text: input.textGone, gone: true } as const] : []),
      ];
    case 'browser_snapshot':
      return target || input.query || input.view === 'content'
        ? [{ action: 'read', target: target && forReading(target), query: input.query, shown: first?.shown }]
        : [];
    case 'browser_extract':
      return input.cursor
        ? []
        : [
            {
              action: 'read',
              target: target && forList(target),
              query: input.query,
              rows: { next: input.next, limit: input.limit },
            },
          ];
    case 'browser_find':
      return input.text ? [{ action: 'read', query: input.text }] : [];
    case 'browser_handoff': {
      const fields = seen.slice(0, input.fields.length).map(({ print }) => print);
      const sent: Act[] =
        input.submit && fields.length > 0 ? [{ action: 'key', key: 'Enter', target: fields.at(-1) }] : [];
      return [{ action: 'handoff', reason: input.reason, fields }, ...sent];
    }
    default:
      return [];
  }
}
