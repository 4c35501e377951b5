import { ArrowUp, ChevronDown, Crosshair, Paperclip, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { platform } from '../../../platform/index.js';
import { IconButton } from '../../components/extras.js';
import { Notice } from '../../components/index.js';
import { ask } from '../../relay.js';
import type { ChatProps } from './chat.js';
import { Chips, waitingFiles } from './chips.js';
import type { Message } from './message.js';
import { usePicking } from './picking.js';
import { type Suggestion, useSuggestions } from './suggestions.js';

/** A file dropped anywhere on the panel is attached, and not opened in its place. */
function useDroppedFiles(attach: (files: File[]) => void): void {
  useEffect(() => {
    const lifetime = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') attach([...event.dataTransfer.files]);
    }
    addEventListener('dragover', onDrag, lifetime);
    addEventListener('drop', onDrag, lifetime);
    return () => lifetime.abort();
  }, [attach]);
}

export function Composer(props: ChatProps & { message: Message }): ReactElement {
  const { tab, conversation, agents, isShown, go, startAfresh, message } = props;
  const listId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const [isPicking, setPicking] = usePicking(tab.id, message);
  /** Which suggestion is marked. Below zero, the list has been dismissed. */
  const [marked, setMarked] = useState(0);
  const isBusy = conversation !== undefined && conversation.state !== 'idle';
  const text = message.text.trim();
  const chosen = agents.data?.chosen;
  const agentName = agents.data?.agents.find(({ id }) => id === chosen?.agent)?.name ?? 'Agent';

  useDroppedFiles(message.attach);
  useEffect(() => void (isShown && !isPicking && input.current?.focus()), [isShown, isPicking]);

  const offered = useSuggestions(message.text, tab, [
    { name: 'context', description: 'What the next message would carry', run: () => go('context') },
    { name: 'new', description: 'Stop this conversation, and start another', run: startAfresh },
    { name: 'history', description: 'Reopen an earlier conversation', run: () => go('history') },
    { name: 'memory', description: 'What is known about this site', run: () => go('memory') },
    { name: 'schedule', description: 'Run something at set times', run: () => go('activity') },
    { name: 'agent', description: 'Choose the agent and its model', run: () => go('agents') },
    { name: 'options', description: 'Profile, permissions and theme', run: platform.pages.openOptions },
  ]);
  const suggestions = marked < 0 ? [] : offered;
  const current = suggestions[marked];

  function take({ text, run }: Suggestion): void {
    message.change({ text });
    run?.();
  }
  function submit(): void {
    const command = offered.find(({ label, run }) => run && label === text);
    if (command) take(command);
    else if (text && !isBusy) void message.send(text, waitingFiles(conversation).length > 0);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing || shiftKey) return;
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? suggestions.length - 1 : undefined;
    if (current && step !== undefined) setMarked((marked + step) % suggestions.length);
    else if (current && (key === 'Enter' || key === 'Tab')) take(current);
    else if (current && key === 'Escape') setMarked(-1);
    else if (key === 'Enter') submit();
    else return;
    event.preventDefault();
  }

  return (
    <div className="dock stack tight">
      <Notice tone="danger">{message.error}</Notice>
      <Notice tone="good">{isPicking ? 'Click something on the page. ↑ widens the choice; Esc cancels.' : ''}</Notice>
      {suggestions.length > 0 && (
        <div id={listId} className="suggestions" role="listbox" aria-label="Suggestions" tabIndex={0}>
          {suggestions.map((suggestion, index) => (
            <button
              key={index}
              id={`${listId}-${index}`}
              ref={index === marked ? (option) => void option?.scrollIntoView({ block: 'nearest' }) : undefined}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === marked}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => take(suggestion)}
            >
              <span className="strong clipped">{suggestion.label}</span>
              <span className="muted small clipped">{suggestion.description}</span>
            </button>
          ))}
        </div>
      )}
      <div className="composer">
        <Chips conversation={conversation} message={message} />
        <textarea
          ref={input}
          aria-label="Message"
          aria-autocomplete="list"
          aria-controls={current && listId}
          aria-activedescendant={current && `${listId}-${marked}`}
          placeholder="Ask, or type / for commands"
          value={message.text}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            message.change({ text: target.value });
            setMarked(0);
          }}
          onPaste={({ clipboardData }) =>
            !clipboardData.types.includes('text/plain') && message.attach([...clipboardData.files])
          }
        />
        <div className="tools">
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              void message.attach([...(target.files ?? [])]);
              target.value = '';
            }}
          />
          <IconButton icon={Paperclip} label="Attach files" onClick={() => chooser.current?.click()} />
          <IconButton
            icon={Crosshair}
            label="Pick an element"
            aria-pressed={isPicking}
            disabled={!tab.site || isBusy}
            onClick={() => setPicking(!isPicking)}
          />
          <button type="button" className="agent" title="Agent and model" onClick={() => go('agents')}>
            <span className="clipped">{[agentName, chosen?.model].filter(Boolean).join(' · ')}</span>
            <ChevronDown aria-hidden />
          </button>
          {isBusy ? (
            <IconButton
              icon={Square}
              label="Stop"
              className="send stop"
              onClick={() => message.attempt(() => ask('stopRun', { id: conversation.id }))}
            />
          ) : (
            <IconButton icon={ArrowUp} label="Send" className="send" disabled={!text} onClick={submit} />
          )}
        </div>
      </div>
    </div>
  );
}
