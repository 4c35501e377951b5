import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Confirm, IconButton } from '../../components/extras.js';
import { Notice, Section } from '../../components/index.js';
import { ask } from '../../relay.js';
import { useAttempt } from '../../worker.js';
import { when } from '../words.js';
import { usePolled } from './polled.js';

/** The browsers that agents keep for themselves. With none, there is nothing for the person to do here. */
export function Sessions(): ReactNode {
  const { data: sessions = [], error, reload } = usePolled('sessions', () => ask('listSessions', {}), 5_000);
  const { run, error: refusal } = useAttempt(reload);
  if (sessions.length === 0 && !error) return null;
  return (
    <Section title="Agents' own browsers" lead="Each session has its own sign-ins and files.">
      <Notice tone="danger">{refusal ?? error}</Notice>
      <ul className="cards" aria-label="Sessions">
        {sessions.map(({ name, purpose, bytes, usedBy, createdAt }) => (
          <li key={name} className="stack tight">
            <div className="cluster apart">
              <p className="strong">{name}</p>
              <Confirm
                question="Delete this session, with its sign-ins, downloads and log?"
                yes="Delete"
                onYes={() => run(() => ask('destroySession', { name }))}
              >
                {(confirm) => (
                  <IconButton
                    icon={Trash2}
                    label={`Delete: ${name}`}
                    disabled={usedBy !== undefined}
                    onClick={confirm}
                  />
                )}
              </Confirm>
            </div>
            {purpose && <p className="quoted small">{purpose}</p>}
            <p className="muted small">
              {usedBy === undefined ? 'Not in use' : `In use by ${usedBy}`} · {(bytes / 1e6).toFixed(1)} MB · made{' '}
              {when(createdAt)}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
