import type { PanelState } from '@sitelore/protocol';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FrontTab } from '../../panel/contract.js';
import { platform } from '../../platform/index.js';
import { Confirm, IconButton } from '../components/extras.js';
import { Notice } from '../components/index.js';
import { ask, type Reading } from '../relay.js';
import { useAttempt } from '../worker.js';
import { Empty, Screen } from './screen.js';
import { when } from './words.js';

interface HistoryProps {
  tab: FrontTab;
  state: Reading<PanelState>;
  onBack(): void;
}

export function History({ tab, state, onBack }: HistoryProps): ReactElement {
  const { run, error } = useAttempt(state.reload);
  const conversations = state.data?.conversations.filter(({ title }) => title);
  return (
    <Screen title="History" onBack={onBack}>
      <Notice tone="danger">{error}</Notice>
      {conversations?.length === 0 && (
        <Empty title="No conversations yet">They are kept on this computer, and can be reopened on any tab.</Empty>
      )}
      <ul className="list" aria-label="Conversations">
        {conversations?.map(({ id, title, site, updatedAt, tabId, state }) => {
          const place = tabId === undefined ? undefined : tabId === tab.id ? 'this tab' : 'another tab';
          const open = (): Promise<unknown> =>
            tabId !== undefined && state !== 'idle'
              ? platform.tabs.reveal(tabId)
              : ask('reopenConversation', { id, tabId: tab.id });
          return (
            <li key={id}>
              <button type="button" className="list-main" onClick={() => run(() => open().then(onBack))}>
                <span className="strong">{title}</span>
                <span className="muted small">{[site, when(updatedAt), place].filter(Boolean).join(' · ')}</span>
              </button>
              <Confirm
                question="Delete this conversation and its attachments?"
                yes="Delete"
                onYes={() => run(() => ask('deleteConversation', { id }))}
              >
                {(confirm) => <IconButton icon={Trash2} label={`Delete: ${title}`} onClick={confirm} />}
              </Confirm>
            </li>
          );
        })}
      </ul>
    </Screen>
  );
}
