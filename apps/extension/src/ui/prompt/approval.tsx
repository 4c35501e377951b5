import type { Prompt } from '@sitelore/protocol';
import { scrubLine } from '@sitelore/scrubber';
import { type ReactElement, type ReactNode, useState } from 'react';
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

/** Why the person is asked, and what would be done. */
export const Stakes = ({ prompt: { reasons, warnings, details } }: { prompt: Prompt }): ReactElement => (
  <>
    <Notice tone="caution">{reasons.join(' ')}</Notice>
    <Notice tone="danger">{warnings.join(' ')}</Notice>
    <ol className="stack tight" aria-label="What would be done">
      {details.map((detail, index) => (
        <Step key={index} detail={detail} />
      ))}
    </ol>
  </>
);

interface AlwaysProps {
  prompt: Prompt;
  checked: boolean;
  onChange(checked: boolean): void;
}

export const AlwaysTick = ({ prompt: { always }, checked, onChange }: AlwaysProps): ReactNode =>
  always.length > 0 && (
    <Tick checked={checked} onChange={({ target }) => onChange(target.checked)}>
      Always on this site <span className="muted">({always.map(describeGrant).join(', ')})</span>
    </Tick>
  );

export function Approval({ prompt, reply }: { prompt: Prompt; reply(reply: Reply): void }): ReactElement {
  const { site, asker } = prompt;
  const [isForGood, setForGood] = useState(false);
  return (
    <Sheet
      note={`Asked by ${scrubLine(asker, 30)}`}
      title={
        <>
          Allow this on <span className="site">{site || 'this page'}</span>?
        </>
      }
      choice={<AlwaysTick prompt={prompt} checked={isForGood} onChange={setForGood} />}
      yes={isForGood ? 'Always allow' : 'Allow once'}
      no="Deny"
      onYes={() => reply({ answer: isForGood ? 'always' : 'once' })}
      onNo={() => reply({ answer: 'no' })}
    >
      <Stakes prompt={prompt} />
      <p className="muted small">
        The names and values come from the page. If they change before you answer, nothing is done.
      </p>
    </Sheet>
  );
}
