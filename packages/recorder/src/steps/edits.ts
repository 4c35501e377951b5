// What a reviewer may change.
import { parseWorkflow, type Workflow } from '../format/workflow.js';
import { namesIn, placeholderOf, rewriteStep, variablesIn } from './template.js';

/** The variables that only this step typed go with it, and so do the checks that looked for them. */
export function withoutStep(workflow: Workflow, index: number): Workflow {
  const kept = workflow.steps.filter((_, at) => at !== index);
  const used = variablesIn(kept.map(({ expect: _, ...act }) => act));
  const isKnown = (text: string): boolean => namesIn(text).every((name) => used.has(name));
  const steps = kept.map((step) => {
    if (!step.expect) return step;
    const { url, shows, ...rest } = step.expect;
    return {
      ...step,
      expect: { ...rest, ...(url && isKnown(url) && { url }), ...(shows && { shows: shows.filter(isKnown) }) },
    };
  });
  return parseWorkflow({ ...workflow, steps, variables: workflow.variables.filter(({ name }) => used.has(name)) });
}

/** All at once, so that two variables can swap names. */
export function renameVariables(workflow: Workflow, names: ReadonlyMap<string, string>): Workflow {
  const renamed = (name: string): string => names.get(name) ?? name;
  return {
    ...workflow,
    variables: workflow.variables.map((variable) => ({ ...variable, name: renamed(variable.name) })),
    steps: workflow.steps.map((step) =>
      rewriteStep(step, (text) => text.replace(/\{\{([^{}]+)\}\}/g, (_, name: string) => placeholderOf(renamed(name)))),
    ),
  };
}
