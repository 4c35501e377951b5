import type { Fingerprint } from '../format/fingerprint.js';
import { isCommit, type Step, type Workflow } from '../format/workflow.js';
import { isCommonplace } from '../steps/chance.js';
import { generalise, withoutSecrets } from '../steps/privacy.js';
import {
  mapTargets,
  namesIn,
  targetsOf,
  type Values,
  variablesIn,
  withValues,
  withVariables,
} from '../steps/template.js';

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
  const fresh = [...found];
  return mapTargets(step, (old) => {
    const used = variablesIn([{ action: 'hover', target: old }]);
    const echoing = Object.fromEntries(
      Object.entries(values).filter(([name, value]) => used.has(name) || !isCommonplace(value)),
    );
    const target = withoutSecrets(fresh.shift() ?? old);
    const [general = old] = targetsOf(withVariables({ action: 'hover', target }, echoing));
    const repaired = generalise(general, isCommit(step));
    // A page may spell a value in its own way, or show one by chance. Neither may change what chooses the element.
    const choosers = (print: Fingerprint): string =>
      pickersOf(print)
        .filter((name, at, all) => all.indexOf(name) === at || isCommonplace(values[name] ?? ''))
        .sort()
        .join();
    return choosers(old) === choosers(repaired) ? repaired : old;
  });
}
