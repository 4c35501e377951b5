import type { Prompt } from '@sitelore/protocol';
import { scrubLine } from '@sitelore/scrubber';
import { type ReactElement, useState } from 'react';
import type { Reply } from '../../person/contract.js';
import { describeGrant } from '../categories.js';
import { Notice, Tick } from '../components/index.js';
import { Sheet } from './sheet.js';

function Step({ detail }: { detail: string }): ReactElement {
  const [heading, ...contents] = detail.split('\n');
  return (
    <li className="quoted">
      <strong>{heading}</strong>
      {contents.length > 0 && <span className="step-contents">{contents.join('\n').replace(/^ {2}/gm, '')}</span>}
    </li>
  );
}

export function Approval({ prompt, reply }: { prompt: Prompt; reply(reply: Reply): void }): ReactElement {
  const { site, asker, reasons, warnings, details, always } = prompt;
  const [isForGood, setForGood] = useState(false);
  return (
    <Sheet
      note={`Asked by ${scrubLine(asker, 30)}`}
      title={
        <>
          Allow this on <span className="site">{site || 'this page'}</span>?
        </>
      }
      choice={
        always.length > 0 && (
          <Tick checked={isForGood} onChange={({ target }) => setForGood(target.checked)}>
            Always on this site <span className="muted">({always.map(describeGrant).join(', ')})</span>
          </Tick>
        )
      }
      yes={isForGood ? 'Always allow' : 'Allow once'}
      no="Deny"
      onYes={() => reply({ answer: isForGood ? 'always' : 'once' })}
      onNo={() => reply({ answer: 'no' })}
    >
      <Notice tone="caution">{reasons.join(' ')}</Notice>
      <Notice tone="danger">{warnings.join(' ')}</Notice>
      <ol className="stack tight" aria-label="What would be done">
        {details.map((detail, index) => (
          <Step key={index} detail={detail} />
        ))}
      </ol>
      <p className="muted small">
        The names and values come from the page. If they change before you answer, nothing is done.
      </p>
    </Sheet>
  );
}
