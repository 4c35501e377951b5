import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FrontTab } from '../../../panel/contract.js';
import type { SavedTool } from '../../../saved/contract.js';
import { EditForm } from '../../components/edit-form.js';
import { Confirm, IconButton, TextArea } from '../../components/extras.js';
import { Button, Field, Notice, Section, Tick } from '../../components/index.js';
import { kept } from '../../kept.js';
import { ask, useReading } from '../../relay.js';
import { useAttempt } from '../../worker.js';

const ON_VISIT = 'Run on every visit';

/** Its origin is that of the page on which it was begun, wherever the tab goes meanwhile. */
const unsaved = kept<SavedTool>();

interface EditorProps {
  tool: SavedTool;
  setTool(tool: SavedTool): void;
  reload(): Promise<void>;
  onClose(): void;
}

function Editor({ tool, setTool, ...frame }: EditorProps): ReactElement {
  const name = tool.name.trim().toLowerCase().replace(/\s+/g, '-');
  return (
    <EditForm
      className="stack"
      verb="Approve and keep"
      save={() => ask('saveTool', { tool: { ...tool, name } })}
      {...frame}
    >
      <Notice tone="caution">{`Read all of it. It can do anything that you can on ${tool.origin}, and will not ask again.`}</Notice>
      <TextArea
        label="Code"
        className="code"
        placeholder="() => document.title"
        spellCheck={false}
        required
        value={tool.code}
        onChange={({ target }) => setTool({ ...tool, code: target.value })}
      />
      <Field
        label="Name"
        hint="You run it by typing / and this name."
        autoFocus
        required
        maxLength={48}
        value={tool.name}
        onChange={({ target }) => setTool({ ...tool, name: target.value })}
      />
      <Tick checked={tool.onVisit} onChange={({ target }) => setTool({ ...tool, onVisit: target.checked })}>
        {ON_VISIT}
      </Tick>
    </EditForm>
  );
}

export function SavedTools({ tab }: { tab: FrontTab }): ReactElement {
  const origin = tab.url && new URL(tab.url).origin;
  const {
    data,
    reload,
    error: unread,
  } = useReading(`${tab.id} ${origin}`, () => ask('listSavedTools', { tabId: tab.id }));
  const { run, error } = useAttempt(reload);
  const [begun, setTool] = unsaved.use();
  const [isDismissed, setDismissed] = useState(false);
  const fresh = origin ? { origin, code: data?.offered ?? '', name: '', onVisit: false } : undefined;
  // An offer opens the editor by itself.
  const tool = begun ?? (data?.offered && !isDismissed ? fresh : undefined);
  function close(): void {
    setTool(undefined);
    setDismissed(true);
  }
  return (
    <Section
      title="Saved tools"
      lead={data?.tools.length === 0 && !tool && 'Code that you have read, kept for one site and run with no model.'}
      aside={
        origin &&
        !tool && (
          <Button look="quiet" onClick={() => setTool(fresh)}>
            New tool
          </Button>
        )
      }
    >
      {tool && <Editor tool={tool} setTool={setTool} reload={reload} onClose={close} />}
      <Notice tone="danger">{error ?? unread}</Notice>
      <ul className="jobs" aria-label="Saved tools">
        {data?.tools.map(({ origin, name, code, onVisit }) => (
          <li key={`${origin} ${name}`} className="stack tight">
            <div className="job-title">
              <span className="strong">/{name}</span>
              <Confirm
                question="Remove this tool?"
                yes="Remove"
                onYes={() => run(() => ask('removeTool', { origin, name }))}
              >
                {(confirm) => <IconButton icon={Trash2} label={`Remove: ${name}`} onClick={confirm} />}
              </Confirm>
            </div>
            <details>
              <summary className="muted small">Code for {origin}</summary>
              <div className="bytes">{code}</div>
            </details>
            <Tick
              checked={onVisit}
              onChange={() => run(() => ask('setToolOnVisit', { origin, name, onVisit: !onVisit }))}
            >
              {ON_VISIT}
            </Tick>
          </li>
        ))}
      </ul>
    </Section>
  );
}
