// What a run that met no fault can still not vouch for.
import { isCommit, type Step } from '../format/workflow.js';
import { isRedirect } from '../format/write.js';
import { isEntry } from '../steps/bind.js';
import { pickersOf, targetsOf, variablesIn } from '../steps/template.js';
import type { Awaited } from './wire.js';

/** Whether a form posts this step's field under its own name. */
export const isPosted = (step: Step): boolean =>
  targetsOf(step).some(({ field, request = '' }) => field !== undefined && /^(?:post|put|patch) /.test(request));

/** The entries among the steps that were `done` whose values no write was seen to hold. `sent` are the names of its fields. */
export function unseenEntries(recorded: Step[], run: Step[], done: number[], sent: ReadonlySet<string>): number[] {
  const checked = variablesIn(
    recorded.map(({ writes }) => ({ action: 'back', writes })),
    'sent',
  );
  return done.filter((index) => {
    const [step, asRun] = [recorded[index], run[index]];
    if (!step || !isEntry(step) || isCommit(step) || step.action === 'fill' || step.action === 'edit') return false;
    const [{ field = '' } = {}] = targetsOf(step);
    const isUnticked = asRun?.action === 'check' && !asRun.checked;
    const names = [...variablesIn([step], 'typed')];
    return (
      names.length > 0 &&
      pickersOf(step).size === 0 &&
      !isUnticked &&
      !sent.has(field.split('=', 1)[0] ?? '') &&
      !names.every((name) => checked.has(name))
    );
  });
}

/** A page that comes back with no redirect may say anything. */
export const isPlainYes = ({ answer, isPage }: Awaited): boolean =>
  typeof answer === 'object' && (!isPage || isRedirect(answer.status) || answer.status === 201);
