import type { ComponentProps, ReactElement } from 'react';
import { useAttempt } from '../worker.js';
import { Button, Notice } from './index.js';

type Props = ComponentProps<'form'> & {
  /** The words on the button that saves. */
  verb?: string;
  save(): Promise<unknown>;
  /** Reads again what is being edited, whether or not it was saved. */
  reload(): Promise<void>;
  onClose(): void;
};

/** The frame of every editor. It saves once at a time, and closes only when that has worked. */
export function EditForm({ verb = 'Save', save, reload, onClose, children, ...props }: Props): ReactElement {
  const { run, isBusy, error } = useAttempt(async () => {});
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        void run(async () => save().finally(reload).then(onClose));
      }}
    >
      {children}
      <Notice tone="danger">{error}</Notice>
      <div className="cluster even">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" look="primary" disabled={isBusy}>
          {verb}
        </Button>
      </div>
    </form>
  );
}
