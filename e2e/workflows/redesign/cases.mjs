// Seeded cases: a page's design, a job on it, the design that replaces it, and what becomes of the job's target.
import { CUSTOMERS } from './words.mjs';

export const CHANGES = ['ids', 'wrappers', 'order', 'wording', 'language', 'late'];

export function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
  const pick = (options) => options[Math.floor(next() * options.length)];
  const shuffled = (items) =>
    items
      .map((item) => [next(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { next, pick, shuffled };
}

/** A job's steps name controls as `section/control`, or `customers/control/customer`. */
function jobFor({ pick }, customers) {
  const customer = pick(customers);
  const fill = (section, fields) => [{ fill: `${section}/${pick(fields)}` }, { click: `${section}/save` }];
  return pick([
    { steps: fill('profile', ['name', 'phone']) },
    { steps: fill(pick(['billing', 'shipping']), ['street', 'city']) },
    { steps: [{ check: `alerts/${pick(['weekly', 'mentions'])}` }, { click: 'alerts/save' }] },
    { steps: [{ click: `customers/${pick(['delete', 'approve', 'view'])}/${customer}` }] },
    {
      steps: [{ click: `customers/${pick(['delete', 'approve', 'view'])}/${customer}` }],
      customer,
      other: pick(customers),
    },
    { steps: [{ click: `project/${pick(['follow', 'archive', 'delete'])}` }] },
    { steps: [{ click: `menu/${pick(['orders', 'reports'])}` }] },
  ]);
}

export function caseFor(seed) {
  const random = randomFrom(seed);
  const { next, pick, shuffled } = random;
  const customers = shuffled(CUSTOMERS).slice(0, pick([1, 3, 4, 6]));
  const before = {
    customers,
    // How a button reaches the server: a form of its own, a form with hidden fields, an attribute, or a script alone.
    transport: pick(['form', 'hidden', 'attribute', 'script']),
    ids: pick(['named', 'placed', 'none']),
    testIds: next() < 0.3,
    icons: next() < 0.5,
    layout: pick(['table', 'list', 'cards']),
    wrappers: 0,
    order: 0,
    wording: 0,
    lang: 'en',
  };
  const changes = shuffled(CHANGES).slice(0, pick([1, 2, 3]));
  const redesigns = {
    ids: () => ({
      ids: pick(['generated', 'renamed', 'none']),
      hashedClasses: true,
      testIds: before.testIds && next() < 0.5,
    }),
    wrappers: () => ({ wrappers: pick([1, 2]), layout: pick(['table', 'list', 'cards']) }),
    order: () => ({ order: seed }),
    wording: () => ({ wording: seed }),
    language: () => ({ lang: pick(['de', 'fr']) }),
    late: () => ({ lateMs: pick([100, 600, 2500]) }),
  };
  const job = jobFor(random, customers);
  const steps = job.steps.map((step) => (job.customer ? { click: step.click.replace(/[^/]+$/, job.other) } : step));
  const fate = pick(['survives', 'survives', 'survives', 'removed', 'duplicated', 'replaced']);
  const [target] = Object.values(pick(steps));
  const after = Object.assign(
    { ...before, fate, target, whole: next() < 0.5 },
    ...changes.map((change) => redesigns[change]()),
  );
  return { seed, before, after, changes, fate, job, steps };
}
