import { fromFailure, messageOf, PANEL_LIMITS, type PickedElement, SiteloreError } from '@sitelore/protocol';
import { useState } from 'react';
import type { FrontTab } from '../../../panel/contract.js';
import { isWorthHandingOn, parseInstant } from '../../../panel/instant.js';
import { ask } from '../../relay.js';
import { base64Of } from '../files.js';

interface Unsent {
  text: string;
  picked?: PickedElement;
  error?: string;
  isSending?: boolean;
}

export interface Message extends Unsent {
  change(change: Partial<Unsent>): void;
  /** Runs `work`, and shows its failure beside the message. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  send(text: string, hasFiles?: boolean): Promise<void>;
  attach(files: File[]): Promise<void>;
}

/** The message that is being written. Each tab has its own. */
export function useMessage({ id: tabId }: FrontTab): Message {
  const [byTab, setByTab] = useState<Record<number, Unsent>>({});
  const unsent = byTab[tabId] ?? { text: '' };
  const update = (next: (before: Unsent) => Partial<Unsent>): void =>
    setByTab(({ [tabId]: before = { text: '' }, ...others }) => ({
      ...others,
      [tabId]: { ...before, ...next(before) },
    }));
  const change = (fields: Partial<Unsent>): void => update(() => fields);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    change({ error: undefined });
    await work().catch((error) => change({ error: messageOf(error) }));
  }

  async function deliver(text: string, picked: PickedElement | undefined, hasFiles: boolean): Promise<void> {
    const instant = picked || hasFiles ? undefined : parseInstant(text);
    if (instant) {
      const { failure } = await ask('runInstant', { tabId, text, ...instant });
      if (failure?.code === 'busy') throw fromFailure(failure);
      // Any other failure is in the transcript.
      if (!failure || !isWorthHandingOn(failure.code)) return;
    }
    await ask('sendMessage', { tabId, text, picked });
  }

  async function send(text: string, hasFiles = false): Promise<void> {
    const { picked, isSending } = unsent;
    if (isSending) return;
    if (text.length > PANEL_LIMITS.messageChars) {
      const most = PANEL_LIMITS.messageChars.toLocaleString('en');
      return change({ error: `A message can have ${most} characters. Shorten it, or attach it as a file.` });
    }
    update((before) => ({
      text: before.text.trim() === text ? '' : before.text,
      picked: undefined,
      error: undefined,
      isSending: true,
    }));
    // A message that was refused comes back, with whatever has been typed since.
    await deliver(text, picked, hasFiles).catch((error) =>
      update((now) => ({
        text: [text, now.text].filter(Boolean).join('\n'),
        picked: now.picked ?? picked,
        error: messageOf(error),
      })),
    );
    change({ isSending: false });
  }

  async function attach(files: File[]): Promise<void> {
    const refusals: string[] = [];
    for (const file of files) {
      try {
        if (file.size > PANEL_LIMITS.pdfBytes)
          throw new SiteloreError('too_large', 'It is too large.', 'Text and images can be 5 MB, and a PDF 10 MB.');
        await ask('attachFile', { tabId, name: file.name, base64: await base64Of(file) });
      } catch (error) {
        refusals.push(`${file.name} was not attached. ${messageOf(error)}`);
      }
    }
    change({ error: refusals.join(' ') || undefined });
  }

  return { ...unsent, change, attempt, send, attach };
}
