import { type ReactNode, useEffect, useState } from 'react';
import type { Card, Reply } from '../../person/contract.js';
import { askWorker } from '../worker.js';
import { Approval } from './approval.js';
import { Credentials, Takeover } from './handoff.js';

export function Prompt({ id }: { id: string }): ReactNode {
  const [card, setCard] = useState<Card>();
  useEffect(() => {
    // A question does not outlive the worker that asked it, and neither does its window.
    const check = (): unknown =>
      askWorker('card', { id }).then(
        (now) => (now.card ? setCard((shown) => shown ?? now.card) : window.close()),
        () => undefined,
      );
    check();
    const timer = setInterval(check, 2_000);
    return () => clearInterval(timer);
  }, [id]);

  const reply = (answer: Reply): void => void askWorker('reply', { id, ...answer }).catch(() => window.close());
  if (card?.kind === 'approval') return <Approval prompt={card} reply={reply} />;
  if (card?.kind === 'credentials') return <Credentials card={card} reply={reply} />;
  return card && <Takeover card={card} reply={reply} />;
}
