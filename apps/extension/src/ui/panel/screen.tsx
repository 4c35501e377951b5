import { ArrowLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { IconButton } from '../components/extras.js';

interface ScreenProps {
  title: string;
  onBack(): void;
  children: ReactNode;
}

/** A view that the person steps into and back out of. It takes the focus, and Escape leaves it. */
export function Screen({ title, onBack, children }: ScreenProps): ReactElement {
  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent): unknown =>
      key === 'Escape' && !(target instanceof HTMLTextAreaElement) && onBack();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onBack]);
  return (
    <div className="scroller stack">
      <div className="screen-title">
        <IconButton icon={ArrowLeft} label="Back" autoFocus onClick={onBack} />
        <h2>{title}</h2>
      </div>
      {children}
    </div>
  );
}

export const Empty = ({ title, children }: { title: string; children: ReactNode }): ReactElement => (
  <div className="empty stack tight">
    <p className="strong">{title}</p>
    <p className="muted">{children}</p>
  </div>
);
