import type { ReactElement } from 'react';
import type { FrontTab } from '../../../panel/contract.js';
import { Notice } from '../../components/index.js';
import { ask, useReading } from '../../relay.js';
import { Screen } from '../screen.js';
import { count } from '../words.js';

export function Context({ tab, onBack }: { tab: FrontTab; onBack(): void }): ReactElement {
  const { data, error } = useReading(`${tab.id} ${tab.url}`, () => ask('previewContext', { tabId: tab.id }));
  const facts = data && {
    Skill: data.skill,
    'Goes without asking to': data.sites.join(', ') || 'any site',
    'Already given': data.alreadyGiven.join(', '),
    'Left out for room': data.omitted.join(', '),
    'Used so far': `${count(data.usage.inputTokens, 'token')} in, ${data.usage.outputTokens.toLocaleString('en')} out`,
  };
  return (
    <Screen title="The next message" onBack={onBack}>
      <p className="muted">What goes to the agent with your words. No model was asked, and the counts are estimates.</p>
      <Notice tone="danger">{error}</Notice>
      <div className="stack tight">
        {data?.parts.map(({ name, text, tokens }, index) => (
          <details key={index} className="fold card">
            <summary>
              {name} <span className="muted small">{count(tokens, 'token')}</span>
            </summary>
            <pre className="bytes">{text}</pre>
          </details>
        ))}
      </div>
      <dl className="facts">
        {Object.entries(facts ?? {})
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </Screen>
  );
}
