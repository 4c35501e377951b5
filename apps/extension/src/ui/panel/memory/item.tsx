import type { MemoryChange } from '@sitelore/protocol';
import { revealInvisible } from '@sitelore/scrubber';
import type { ReactElement } from 'react';
import { Deliberate } from '../../components/deliberate.js';
import { Confirm } from '../../components/extras.js';
import { Button, Notice } from '../../components/index.js';
import { kept } from '../../kept.js';
import { ask } from '../../relay.js';
import { useAttempt } from '../../worker.js';
import { Screen } from '../screen.js';
import { capitalised, when } from '../words.js';
import { ActiveWorkflow } from '../workflows/active.js';
import { useMemoryReading } from './list.js';
import { Bytes, Diff, Editor, placeOf, reachesSubdomains, Source, type TextEdit } from './parts.js';

const ACTORS: Record<string, string> = {
  agent: 'an agent',
  person: 'you',
  hand: 'hand',
  import: 'an import',
  system: 'Sitelore',
};

const edits = kept<TextEdit>();

function Changes({ history, restore }: { history: MemoryChange[]; restore(change: MemoryChange): void }): ReactElement {
  const latest = history.findLast(({ version }) => version);
  return (
    <ol className="timeline" aria-label="History">
      {history.toReversed().map((change, index) => (
        <li key={index} className="stack tight">
          <p>
            {capitalised(change.action.replaceAll('_', ' '))} by {ACTORS[change.actor] ?? change.actor}{' '}
            <span className="muted small">{when(change.at)}</span>
          </p>
          {change.reason && <p className="muted">{revealInvisible(change.reason)}</p>}
          {change.diff && <Diff diff={change.diff} />}
          {change.version && change !== latest && (
            <div>
              <Deliberate subject={`${change.id} ${change.version}`} look="quiet" onClick={() => restore(change)}>
                Restore version {change.version}
              </Deliberate>
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Item({ id, onBack }: { id: string; onBack(): void }): ReactElement {
  const { data, error: unreadable, reload } = useMemoryReading(id, () => ask('readMemory', { id }));
  const [edit, setEdit] = edits.use(id);
  const { run, isBusy, error } = useAttempt(reload);
  if (!data)
    return (
      <Screen title="Memory" onBack={onBack}>
        <Notice tone="danger">{unreadable}</Notice>
      </Screen>
    );

  const { item, content, history } = data;
  const isWorkflow = item.kind === 'workflow';
  const isForgotten = item.state === 'retired';
  return (
    <Screen title={capitalised(item.kind)} onBack={onBack}>
      <Notice>{isForgotten ? 'Forgotten: no agent is given this.' : ''}</Notice>
      <Notice tone="caution">
        {item.state === 'stale' ? 'Stale: the site has changed, so it is not in use.' : ''}
      </Notice>
      {edit ? (
        <Editor
          label="Text"
          edit={edit}
          onChange={setEdit}
          save={(edit) => ask('editMemory', { id, ...edit })}
          reload={reload}
        />
      ) : (
        <div className="stack tight">
          {isWorkflow ? (
            <ActiveWorkflow item={item} onStaged={onBack} />
          ) : (
            <p className="quoted">{revealInvisible(item.text).trim()}</p>
          )}
          <p className="meta">
            <Source item={item} />
            <span>
              for {placeOf(item)}
              {reachesSubdomains(item) && ' and its subdomains'}
            </span>
          </p>
          <Notice tone="danger">{error}</Notice>
          <div className="cluster">
            {!isForgotten && !isWorkflow && (
              <Button onClick={() => setEdit({ text: item.text, sha256: item.sha256 })}>Edit</Button>
            )}
            <Deliberate
              subject={`${item.sha256} ${item.state}`}
              disabled={isBusy}
              onClick={() => run(() => ask(isForgotten ? 'restoreMemory' : 'forgetMemory', { id }))}
            >
              {isForgotten ? 'Restore' : 'Forget'}
            </Deliberate>
            {isForgotten && (
              <Confirm
                question="Erase its text from every version? This cannot be undone."
                yes="Erase"
                onYes={() => run(() => ask('purgeMemory', { id }).then(onBack))}
              >
                {(confirm) => <Button onClick={confirm}>Erase for good</Button>}
              </Confirm>
            )}
          </div>
        </div>
      )}
      <details className="fold">
        <summary>The file</summary>
        <p className="muted small">{item.file}</p>
        <Bytes content={content} />
      </details>
      {history.length > 0 && <h3>History</h3>}
      <Changes history={history} restore={({ id, version }) => run(() => ask('restoreMemory', { id, version }))} />
    </Screen>
  );
}
