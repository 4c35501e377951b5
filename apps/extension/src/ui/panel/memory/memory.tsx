import type { MemoryItem } from '@sitelore/protocol';
import { revealInvisible } from '@sitelore/scrubber';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FrontTab } from '../../../panel/contract.js';
import { Button, Notice } from '../../components/index.js';
import { kept } from '../../kept.js';
import { ask } from '../../relay.js';
import { MapSite } from '../maps/map-site.js';
import { Empty } from '../screen.js';
import { when } from '../words.js';
import { WorkflowDraft } from '../workflows/draft.js';
import { NewWorkflow } from '../workflows/recording.js';
import { Draft } from './draft.js';
import { Item } from './item.js';
import { useMemoryList } from './list.js';
import { Editor, placeOf, Source } from './parts.js';

const EXCERPT_CHARS = 400;
/** Its site stays the same if the tab changes. */
const newNote = kept<{ site: string; text: string }>();

interface ItemsProps {
  label: string;
  items: MemoryItem[];
  site: string | undefined;
  open(id: string): void;
}

const Items = ({ label, items, site, open }: ItemsProps): ReactElement => (
  <ul className="list" aria-label={label}>
    {items.map((item) => (
      <li key={item.id}>
        <button type="button" className="list-main" onClick={() => open(item.id)}>
          <span className="excerpt">{revealInvisible(item.text.slice(0, EXCERPT_CHARS))}</span>
          <span className="meta">
            <Source item={item} />
            {item.kind !== 'note' && <span>{item.kind}</span>}
            {placeOf(item) !== site && <span>{placeOf(item)}</span>}
            <span>{when(item.recordedAt)}</span>
            {item.state === 'stale' && <span className="tag">stale</span>}
          </span>
        </button>
      </li>
    ))}
  </ul>
);

/** What is known about the site in front, or about every site, and what waits to become known. */
export function Memory({ tab }: { tab: FrontTab }): ReactElement {
  const front = tab.site;
  const [isEverywhere, setEverywhere] = useState(false);
  const [query, setQuery] = useState('');
  const [opened, setOpened] = useState<string>();
  const [note, setNote] = newNote.use();
  const site = isEverywhere ? undefined : front;
  const { data, error, reload } = useMemoryList(site, query.trim());
  function closeItem(): void {
    setOpened(undefined);
    void reload();
  }
  if (opened) return <Item id={opened} onBack={closeItem} />;

  return (
    <div className="scroller stack">
      <div className="heading">
        <h2>{site ?? 'All sites'}</h2>
        {front && (
          <Button look="quiet" onClick={() => setEverywhere(!isEverywhere)}>
            {isEverywhere ? 'This site' : 'All sites'}
          </Button>
        )}
      </div>
      <NewWorkflow tab={tab} reload={reload} />
      <Notice tone="danger">{error}</Notice>
      <MapSite key={site} tabId={tab.id} site={site} items={data?.items ?? []} />
      {data && data.waiting > 0 && (
        <section className="stack tight" aria-label="To review">
          <h3>To review · {data.waiting}</h3>
          <ul className="stack tight">
            {data.drafts.map((draft) => {
              const Card = draft.kind === 'workflow' ? WorkflowDraft : Draft;
              return <Card key={draft.id} draft={draft} reload={reload} />;
            })}
          </ul>
          {data.waiting > data.drafts.length && <p className="muted small">The rest appear as you decide these.</p>}
        </section>
      )}
      {data && (
        <section className="stack tight" aria-label="Remembered">
          <div className="heading">
            <h3>
              {data.query ? 'Found' : 'Remembered'} · {data.total}
            </h3>
            {front && !note && (
              <Button look="quiet" onClick={() => setNote({ site: front, text: '' })}>
                Add a note
              </Button>
            )}
          </div>
          {note && (
            <Editor
              label={`Your note for ${note.site}`}
              edit={note}
              onChange={setNote}
              save={(written) => ask('addNote', written)}
              reload={reload}
            />
          )}
          {(data.total > 0 || data.query || query) && (
            <label className="search">
              <Search aria-hidden />
              <input
                type="search"
                aria-label="Search memory"
                placeholder="Search"
                maxLength={500}
                value={query}
                onChange={({ target }) => setQuery(target.value)}
              />
            </label>
          )}
          {data.total === 0 && data.query && <Empty title="Nothing matches">Try other words.</Empty>}
          {data.total === 0 && !data.query && !note && (
            <Empty title="Nothing yet">
              As your agent works, it proposes notes. Those that you approve are given to every agent that visits.
            </Empty>
          )}
          <Items label="Remembered" items={data.items} site={site} open={setOpened} />
          {data.total > data.items.length && (
            <p className="muted small">These are the newest {data.items.length}. Search to find the others.</p>
          )}
        </section>
      )}
      {data && data.forgotten.length > 0 && (
        <details className="fold">
          <summary>Forgotten or replaced · {data.forgotten.length}</summary>
          <Items label="Forgotten" items={data.forgotten} site={site} open={setOpened} />
        </details>
      )}
      {data?.problems.map(({ file, message }) => (
        <Notice key={file + message} tone="caution">{`Not loaded: ${file}. ${message}`}</Notice>
      ))}
    </div>
  );
}
