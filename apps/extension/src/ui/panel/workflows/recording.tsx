import { fromDevtools, MAX_IMPORT_CHARS, WORKFLOW_LIMITS } from '@sitelore/recorder';
import { CircleDot } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { FrontTab } from '../../../panel/contract.js';
import type { RecordingState } from '../../../recording/contract.js';
import { Confirm } from '../../components/extras.js';
import { Button, Notice } from '../../components/index.js';
import { ask, useNews } from '../../relay.js';
import { useAttempt } from '../../worker.js';

const nothing = async (): Promise<void> => {};

export function useRecording(): RecordingState | undefined {
  const [state, setState] = useState<RecordingState>();
  useNews((news) => news.type === 'recording' && setState(news.state));
  useEffect(() => void ask('recordingState', {}).then(setState, nothing), []);
  return state;
}

function Clock({ startedAt }: { startedAt: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1_000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.floor((now - startedAt) / 1_000));
  const isLate = now - startedAt >= WORKFLOW_LIMITS.warningMs;
  return (
    <>
      <span className="muted">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</span>
      {isLate && (
        <span className="late" role="alert">
          It ends by itself at {WORKFLOW_LIMITS.recordingMs / 60_000}:00.
        </span>
      )}
    </>
  );
}

/** On show in every view for as long as there is a recording. `review` is called when it has become a draft. */
export function RecordingBar({ review }: { review(): void }): ReactNode {
  const { phase, startedAt = 0, steps = 0, lastStep, remark, made } = useRecording() ?? {};
  const { run, isBusy, error } = useAttempt(nothing);
  const was = useRef(phase);
  const onPhase = useEffectEvent(() => {
    if (phase === 'idle' && was.current && was.current !== 'idle' && (made || remark)) review();
    was.current = phase;
  });
  useEffect(() => void (phase && onPhase()), [phase]);
  if (!phase || phase === 'idle') return null;
  return (
    <section className="recording stack tight" aria-label="Recording">
      <p className="cluster">
        {phase === 'recording' && <span className="pulse" />}
        <span className="strong">{phase === 'recording' ? 'Recording' : 'Recording not saved yet'}</span>
        {steps > 0 && (
          <span>
            {steps} of {WORKFLOW_LIMITS.steps} steps
          </span>
        )}
        {phase === 'recording' && <Clock startedAt={startedAt} />}
      </p>
      <p className={`small ${phase === 'recording' && lastStep ? 'clipped' : ''}`} role="status">
        {phase === 'recording'
          ? (lastStep ?? 'Do the job in this tab. Passwords, codes and card numbers are never kept.')
          : remark}
      </p>
      <Notice tone="danger">{error}</Notice>
      <Confirm question="Throw this recording away?" yes="Discard" onYes={() => run(() => ask('discardRecording', {}))}>
        {(confirm) => (
          <div className="cluster even">
            <Button disabled={isBusy} onClick={confirm}>
              Discard
            </Button>
            <Button look="primary" disabled={isBusy} onClick={() => run(() => ask('finishRecording', {}))}>
              {phase === 'recording' ? 'Finish' : 'Try again'}
            </Button>
          </div>
        )}
      </Confirm>
    </section>
  );
}

async function importFile(file: File): Promise<void> {
  // A character takes up to three bytes, and one past the limit is enough for the refusal.
  const { workflow, warnings } = fromDevtools(await file.slice(0, 3 * (MAX_IMPORT_CHARS + 2)).text());
  await ask('stageWorkflow', { workflow, isImported: true, note: warnings.slice(0, 20).join('\n') || undefined });
}

/** The two ways in which a person makes a workflow. */
export function NewWorkflow({ tab, reload }: { tab: FrontTab; reload(): Promise<void> }): ReactElement {
  const recording = useRecording();
  const { run, isBusy, error } = useAttempt(reload);
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div className="stack tight">
      <div className="cluster even new-workflow">
        <Button
          disabled={isBusy || !tab.site || recording?.phase !== 'idle'}
          onClick={() => run(() => ask('startRecording', { tabId: tab.id }))}
        >
          <CircleDot aria-hidden /> Record a workflow
        </Button>
        <Button
          look="quiet"
          title="A recording from Chrome DevTools"
          disabled={isBusy}
          onClick={() => chooser.current?.click()}
        >
          Import
        </Button>
        <input
          ref={chooser}
          type="file"
          accept=".json,application/json"
          aria-label="DevTools recording"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) void run(() => importFile(file).finally(() => Object.assign(target, { value: '' })));
          }}
        />
      </div>
      <Notice tone="danger">{error}</Notice>
      <Notice tone="caution">{recording?.phase === 'idle' ? recording.remark : ''}</Notice>
    </div>
  );
}
