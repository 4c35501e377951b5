// A name and a goal for a job, from its form and its address.
import { WORKFLOW_LIMITS } from '../format/limits.js';
import { isCommit, type Step } from '../format/workflow.js';
import { hasPlaceholder, pickersOf, placeholderOf, targetsOf } from '../steps/template.js';
import { lastPageOf, mainWriteOf, routeOf } from './identity.js';

const VERBS: Record<string, string> = { PUT: 'edit', PATCH: 'edit', DELETE: 'delete' };
const MAX_WORDS = 4;
const CUT = '… (read its steps first)';

const wordsIn = (text = ''): string[] => (hasPlaceholder(text) ? [] : (text.toLowerCase().match(/\p{L}{2,}/gu) ?? []));

const buttonOf = (steps: Step[]): string | undefined => steps.findLast((step) => step.action === 'click')?.target.name;

function wordsOfJob(steps: Step[]): string[] {
  const main = mainWriteOf(steps);
  const segments = routeOf(main?.write.path ?? lastPageOf(steps) ?? '')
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

/** What a step does that its values do not say. */
function deedOf(step: Step): string[] {
  const quoted = (text: string): string => `"${text.slice(0, 40)}"`;
  const picks = [...pickersOf(step)].map((name) => `picks ${placeholderOf(name)}`);
  if (step.action === 'navigate') return [`Opens ${step.to.slice(0, 70)}`];
  if (step.action === 'read') return [`gives the rows${step.rows?.next ? ' of every page' : ''}`];
  if (step.action === 'key') return isCommit(step) ? ['sends the form'] : [];
  if (step.action === 'select')
    return step.values.some(hasPlaceholder) ? picks : step.values.map((value) => `chooses ${quoted(value)}`);
  if (step.action !== 'click') return picks;
  const { key = [], record = [], icon, name = icon ?? key[0] ?? record[0] ?? 'an element' } = step.target;
  const row = key.some(hasPlaceholder) || key[0] === undefined ? '' : ` for ${quoted(key[0])}`;
  return hasPlaceholder(name) ? picks : [...picks, `presses ${quoted(name)}${row}`];
}

/** Such as `Opens /products, picks {{product}}, presses "Save"`. It names all that is the same in every run. */
export function goalOfJob(steps: Step[]): string {
  const goal = [...new Set(steps.flatMap(deedOf))].join(', ');
  const { goalChars } = WORKFLOW_LIMITS;
  return goal.length > goalChars ? `${goal.slice(0, goalChars - CUT.length)}${CUT}` : goal;
}
