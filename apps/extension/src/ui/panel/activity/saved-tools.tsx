import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FrontTab } from '../../../panel/contract.js';
import type { SavedTool } from '../../../saved/contract.js';
import { Confirm, IconButton, TextArea } from '../../components/extras.js';
import { Button, Field, Notice, Section, Tick } from '../../components/index.js';
import { ask, useReading } from '../../relay.js';
import { useAttempt } from '../../worker.js';

const ON_VISIT = 'Run on every visit';

interface EditorProps {
  origin: string;
  code: string;
  onSave(tool: SavedTool): void;
  onCancel(): void;
}

function Editor({ origin, code, onSave, onCancel }: EditorProps): ReactElement {
  // The origin is that of the page on which the editor opened, wherever the tab goes meanwhile.
  const [tool, setTool] = useState<SavedTool>({ origin, code, name: '', onVisit: false });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSave({ ...tool, name: tool.name.trim().toLowerCase().replace(/\s+/g, '-') });
      }}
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
      <div className="cluster">
        <Button type="submit" look="primary">
          Approve and keep
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}

export function SavedTools({ tab }: { tab: FrontTab }): ReactElement {
  const { data, reload, error: unread } = useReading(`${tab.id}`, () => ask('listSavedTools', { tabId: tab.id }));
  const { run, error } = useAttempt(reload);
  /** Undefined until the person chooses: an offer opens the editor by itself. */
  const [wantsEditor, setWantsEditor] = useState<boolean>();
  const origin = tab.url && new URL(tab.url).origin;
  const isEditing = origin && (wantsEditor ?? data?.offered !== undefined);
  return (
    <Section
      title="Saved tools"
      lead={
        data?.tools.length === 0 && !isEditing && 'Code that you have read, kept for one site and run with no model.'
      }
      aside={
        origin &&
        !isEditing && (
          <Button look="quiet" onClick={() => setWantsEditor(true)}>
            New tool
          </Button>
        )
      }
    >
      {isEditing && (
        <Editor
          origin={origin}
          code={data?.offered ?? ''}
          onSave={(tool) => run(() => ask('saveTool', { tool }).then(() => setWantsEditor(false)))}
          onCancel={() => setWantsEditor(false)}
        />
      )}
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
