import type { MemoryDraft } from '@sitelore/protocol';
import { type ReactElement, useState } from 'react';
import { Button, Notice, Tick } from '../../components/index.js';
import { ask } from '../../relay.js';
import { useAttempt } from '../../worker.js';
import { MapReview } from '../maps/map-review.js';
import { capitalised, when } from '../words.js';
import { Bytes, Diff, Editor, placeOf, reachesSubdomains, Source } from './parts.js';

interface DraftProps {
  draft: MemoryDraft;
  /** False just after the queue has changed under the pointer. */
  isSettled: boolean;
  reload(): Promise<void>;
}

export function Draft({ draft, isSettled, reload }: DraftProps): ReactElement {
  const { id, sha256, kind, content, diff, warnings, expiresAt } = draft;
  const [exactHost, setExactHost] = useState(false);
  const [isMarking, setMarking] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const { run, isBusy, error } = useAttempt(reload);
  const cannotDecide = isBusy || !isSettled;
  return (
    <li className="card draft stack tight">
      <div>
        <p className="strong">
          {capitalised(kind)} for {placeOf(draft)}
        </p>
        <p className="meta">
          <Source item={draft} /> <span>expires {when(expiresAt)}</span>
        </p>
      </div>
      {isEditing ? (
        <Editor
          label="Text"
          from={draft}
          save={(edit) => ask('reviseDraft', { id, ...edit })}
          reload={reload}
          onClose={() => setEditing(false)}
        />
      ) : (
        <>
          {kind === 'map' ? (
            <MapReview draft={draft} reload={reload} onMarking={setMarking} />
          ) : (
            <>
              <Bytes content={content} />
              {diff && <p className="muted small">It replaces what is remembered now:</p>}
              {diff && <Diff diff={diff} />}
            </>
          )}
          {warnings.map((warning) => (
            <Notice key={warning} tone="caution">
              {warning}
            </Notice>
          ))}
          <p className="meta">
            The exact bytes, SHA-256 <code title={sha256}>{sha256.slice(0, 8)}</code>
          </p>
          {reachesSubdomains(draft) && (
            <Tick checked={!exactHost} onChange={({ target }) => setExactHost(!target.checked)}>
              Also on its subdomains
            </Tick>
          )}
          <Notice tone="danger">{error}</Notice>
          <div className="cluster even">
            <Button look="quiet" onClick={() => setEditing(true)} disabled={isMarking}>
              Edit
            </Button>
            <Button disabled={cannotDecide} onClick={() => run(() => ask('rejectDraft', { id }))}>
              Reject
            </Button>
            <Button
              look="primary"
              disabled={cannotDecide || isMarking}
              onClick={() => run(() => ask('approveDraft', { id, sha256, exactHost }))}
            >
              Approve
            </Button>
          </div>
        </>
      )}
    </li>
  );
}
