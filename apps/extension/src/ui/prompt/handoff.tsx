import type { ReactElement } from 'react';
import type { Card, Reply } from '../../person/contract.js';
import { Field, Notice } from '../components/index.js';
import { Sheet } from './sheet.js';

interface Props<Kind extends Card['kind']> {
  card: Extract<Card, { kind: Kind }>;
  reply(reply: Reply): void;
}

const Reason = ({ children }: { children: string }): ReactElement => (
  <div className="stack tight">
    <p className="muted small">Your agent says:</p>
    <blockquote className="quoted">{children}</blockquote>
  </div>
);

export const Takeover = ({ card: { site, reason, isManaged }, reply }: Props<'takeover'>): ReactElement => (
  <Sheet
    title={
      <>
        Your turn on <span className="site">{site}</span>
      </>
    }
    yes="Hand back"
    no="I can't"
    onYes={() => reply({ answer: 'once' })}
    onNo={() => reply({ answer: 'no' })}
  >
    <Reason>{reason}</Reason>
    <p className="muted">Do it in the tab behind this window. Agents keep out of it until you hand it back.</p>
    {isManaged && (
      <p className="muted small">
        If the site refuses this browser, run <code>sitelore sign-in</code> in a terminal.
      </p>
    )}
  </Sheet>
);

export function Credentials({ card, reply }: Props<'credentials'>): ReactElement {
  const { site, reason, sentTo, submit, fields } = card;
  return (
    <Sheet
      title={
        <>
          Fill in for <span className="site">{site}</span>
        </>
      }
      yes={submit ? 'Fill and submit' : 'Fill in'}
      no="Cancel"
      onYes={(form) => reply({ answer: 'once', values: form.getAll('value').map(String) })}
      onNo={() => reply({ answer: 'no' })}
    >
      <Reason>{reason}</Reason>
      <Notice tone="caution">{sentTo && `This form is sent to another site: ${sentTo}.`}</Notice>
      {fields.map(({ label, sensitive }, index) => (
        <Field
          key={index}
          name="value"
          label={label || `Field ${index + 1}`}
          type={sensitive === 'password' ? 'password' : 'text'}
          hint={sensitive ? 'Goes straight to the page. Your agent is not shown it.' : 'Your agent can read this one.'}
          maxLength={4096}
          autoFocus={index === 0}
        />
      ))}
    </Sheet>
  );
}
