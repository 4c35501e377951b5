import type { Fingerprint } from '../format/fingerprint.js';
import { isCommit, type Step, type Workflow } from '../format/workflow.js';
import { generalise, withoutSecrets } from '../steps/privacy.js';
import { mapTargets, namesIn, type Values, variablesIn, withValues, withVariables } from '../steps/template.js';

export function targetsOf(step: Step): Fingerprint[] {
  if (step.action === 'handoff') return step.fields;
  if (step.action === 'drag') return [step.target, step.onto];
  return 'target' in step && step.target ? [step.target] : [];
}

/** The steps of one run: values filled in, addresses absolute. */
export const stepsFor = ({ steps, origin }: Workflow, values: Values): Step[] =>
  steps.map((recorded) => {
    const step = { ...withValues(recorded, values), origin: recorded.origin ?? origin };
    return step.action === 'navigate' && URL.canParse(step.to, origin)
      ? { ...step, to: new URL(step.to, origin).href }
      : step;
  });

const pickersOf = ({ name, key = [] }: Fingerprint): string[] => namesIn([name, ...key].join(' '));

/** A recorded step with the targets that a run found, and with none of that run's values. */
export function repairStep(step: Step, found: Fingerprint[], values: Values): Step {
  const used = variablesIn([step]);
  const echoing = Object.fromEntries(
    Object.entries(values).filter(([name, value]) => used.has(name) || value.length > 2),
  );
  const fresh = [...found];
  return mapTargets(step, (old) => {
    const target = withoutSecrets(fresh.shift() ?? old);
    const [general = old] = targetsOf(withVariables({ action: 'hover', target }, echoing));
    const repaired = generalise(general, isCommit(step));
    // A page may spell a value in its own way, and the repair would then be for this run's record alone.
    return pickersOf(old).every((name) => pickersOf(repaired).includes(name)) ? repaired : old;
  });
}
