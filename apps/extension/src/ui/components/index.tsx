// The parts from which every page of the extension is built. Their looks are in ../styles.
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

export type Tone = 'plain' | 'good' | 'caution' | 'danger';

export const Brand = ({ size = 22 }: { size?: number }): ReactElement => (
  <span className="brand">
    <img src="icons/icon.svg" alt="" width={size} height={size} />
    Sitelore
  </span>
);

type ButtonProps = ComponentProps<'button'> & { look?: 'plain' | 'primary' | 'quiet' };

export const Button = ({ look = 'plain', ...props }: ButtonProps): ReactElement => (
  <button type="button" className={`button ${look}`} {...props} />
);

export const Badge = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactElement => (
  <span className={`badge ${tone}`}>{children}</span>
);

/** Our own messages mark commands with backticks. */
export const withCommands = (text: string): ReactNode[] =>
  text.split('`').map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece));

export const Notice = ({ tone = 'plain', children }: { tone?: Tone; children: string | undefined }): ReactNode =>
  children && (
    <p className={`notice ${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      {withCommands(children)}
    </p>
  );

type FieldProps = ComponentProps<'input'> & { label: string; hint?: ReactNode; beside?: ReactNode };

export function Field({ label, hint, beside, ...props }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="cluster">
        <input id={id} aria-describedby={`${id}-hint`} autoComplete="off" spellCheck={false} {...props} />
        {beside}
      </div>
      <p id={`${id}-hint`} className="muted small" aria-live="polite">
        {hint}
      </p>
    </div>
  );
}

export const Tick = ({ children, ...props }: ComponentProps<'input'>): ReactElement => (
  <label className="tick">
    <input type="checkbox" {...props} />
    <span>{children}</span>
  </label>
);

interface SectionProps {
  title: string;
  lead?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, lead, aside, children }: SectionProps): ReactElement {
  const id = useId();
  return (
    <section className="section stack" aria-labelledby={id}>
      <div className="stack tight">
        <div className="cluster apart">
          <h2 id={id}>{title}</h2>
          {aside}
        </div>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

export const Rows = ({ label, children }: { label: string; children: ReactNode }): ReactElement => (
  <ul className="rows" aria-label={label}>
    {children}
  </ul>
);

export const Row = ({ end, children }: { end?: ReactNode; children: ReactNode }): ReactElement => (
  <li>
    <span>{children}</span>
    {end}
  </li>
);
