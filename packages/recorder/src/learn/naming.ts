// A name and a goal for a job, from its form and its address.
import { WORKFLOW_LIMITS } from '../format/limits.js';
import type { Step } from '../format/workflow.js';
import { hasPlaceholder, namesIn, pickersOf, targetsOf } from '../steps/template.js';
import { mainWriteOf, routeOf } from './identity.js';

const VERBS: Record<string, string> = { PUT: 'edit', PATCH: 'edit', DELETE: 'delete' };
const MAX_WORDS = 4;

const wordsIn = (text = ''): string[] => (hasPlaceholder(text) ? [] : (text.toLowerCase().match(/\p{L}{2,}/gu) ?? []));

const buttonOf = (steps: Step[]): string | undefined => steps.findLast((step) => step.action === 'click')?.target.name;

function wordsOfJob(steps: Step[]): string[] {
  const main = mainWriteOf(steps);
  const page = steps.flatMap((step) => step.expect?.url ?? (step.action === 'navigate' ? step.to : [])).at(-1) ?? '';
  const segments = routeOf(main?.write.path ?? page)
    .replace(/\.\w+$/, '')
    .split('/')
    .filter(Boolean);
  const idAt = segments.lastIndexOf(':id');
  const noun = wordsIn(segments[idAt < 0 ? segments.length - 1 : idAt - 1]?.replace(':any', ''));
  if (!main) return ['list', ...(idAt < 0 || idAt === segments.length - 1 ? noun : wordsIn(segments.at(-1)))];
  const { method, command } = main.write;
  const button = wordsIn(buttonOf(steps));
  if (idAt >= 0) {
    const deed = [segments.slice(idAt + 1).join(' '), command, VERBS[method]]
      .map(wordsIn)
      .find((words) => words.length > 0);
    return [...noun, ...(deed ?? (steps.at(-1)?.action === 'click' ? button : ['edit']))];
  }
  // A form for something new is headed by what it is for. One about a record is headed by that record.
  const isNew =
    !command &&
    steps.every((step) => pickersOf(step).size === 0 || !(step.expect?.url || step.each || step.action === 'navigate'));
  const [{ heading = '' } = {}] = steps.filter((step) => step.action === 'fill' && !step.target.key).flatMap(targetsOf);
  const title = [heading, buttonOf(steps)].map(wordsIn).find(({ length }) => length > 1 && length <= MAX_WORDS);
  const hasRow = steps.flatMap(targetsOf).some(({ key = [] }) => key.some(hasPlaceholder));
  return isNew && !hasRow && title
    ? title
    : [...segments.slice(command ? -1 : -2).flatMap((each) => wordsIn(each.replace(':any', ''))), ...wordsIn(command)];
}

export const nameOfJob = (steps: Step[]): string =>
  [...new Set(wordsOfJob(steps))]
    .slice(0, MAX_WORDS)
    .join('-')
    .slice(0, WORKFLOW_LIMITS.nameChars - 4) || 'job';

/** Such as `Opens /products, picks {{product}}, presses "Save"`. */
export function goalOfJob(steps: Step[]): string {
  const [first] = steps;
  const last = steps.at(-1);
  const opened = first?.action === 'navigate' ? first.to : '';
  const picked = steps.flatMap((step) =>
    step.action !== 'navigate' &&
    (step.expect?.url || step.each || (targetsOf(step)[0]?.key && !targetsOf(step)[0]?.floating))
      ? [...pickersOf(step)]
      : [],
  );
  const picks = [...new Set(picked)].filter((name) => !namesIn(opened).includes(name));
  const commands = steps.flatMap((step) =>
    step.action === 'select' && !step.values.some(hasPlaceholder) ? step.values : [],
  );
  const button = buttonOf(steps);
  const end =
    last?.action === 'read'
      ? `gives the rows${last.rows?.next ? ' of every page' : ''}`
      : last?.action === 'key' || !button
        ? 'sends the form'
        : `presses "${button.slice(0, 30)}"`;
  const rest = [
    ...picks.map((name) => `picks {{${name}}}`),
    ...commands.map((command) => `chooses "${command.slice(0, 40)}"`),
    end,
  ].join(', ');
  return `Opens ${opened.slice(0, Math.max(40, WORKFLOW_LIMITS.goalChars - rest.length - 8))}, ${rest}`.slice(
    0,
    WORKFLOW_LIMITS.goalChars,
  );
}
