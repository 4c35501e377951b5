import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import { Deliberate } from './deliberate.js';
import { Button } from './index.js';

type IconButtonProps = ComponentProps<'button'> & { icon: LucideIcon; label: string };

export const IconButton = ({ icon: Icon, label, className = '', ...props }: IconButtonProps): ReactElement => (
  <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...props}>
    <Icon aria-hidden />
  </button>
);

export function TextArea({ label, ...props }: ComponentProps<'textarea'> & { label: string }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} {...props} />
    </div>
  );
}

interface SegmentsProps<Value extends string> {
  label: string;
  names: Record<Value, string>;
  values: readonly Value[];
  value: Value;
  onChange(value: Value): void;
}

/** One choice among a few, side by side. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): ReactElement {
  const { label, names, values, value, onChange } = props;
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {values.map((each) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          {names[each]}
        </label>
      ))}
    </div>
  );
}

interface ConfirmProps {
  question: string;
  yes: string;
  onYes(): void;
  children(ask: () => void): ReactNode;
}

/** For what cannot be undone: its button gives way to a question. */
export function Confirm({ question, yes, onYes, children }: ConfirmProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return children(() => setAsking(true));
  return (
    <div className="notice danger confirm stack tight">
      <p>{question}</p>
      <div className="cluster">
        <Button autoFocus onClick={() => setAsking(false)}>
          Keep
        </Button>
        <Deliberate onClick={onYes}>{yes}</Deliberate>
      </div>
    </div>
  );
}
