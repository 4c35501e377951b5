import { canStand, type StandingGrant } from './grants.js';
import type { Policy } from './policy.js';
import { ALLOWABLE_CATEGORIES, type Category, defaultRules, type Rule, type Verdict } from './rules.js';

export interface Effect<Name extends string = Category> {
  categories: readonly Name[];
  site: string;
  /** Where it would go, from `destinationOf`. */
  destination?: string | undefined;
}

export interface Decision<Name extends string = Category> {
  verdict: Verdict;
  /** Those that caused the verdict. */
  categories: Name[];
  /** One sentence for each of them. */
  reasons: string[];
}

interface InForce {
  policy: Partial<Policy>;
  grants?: readonly StandingGrant[] | undefined;
}

const RULES = new Map<string, Rule>(Object.entries(defaultRules));
const UNKNOWN: Rule = { verdict: 'ask', why: 'It has an effect that no rule describes.' };
const STRICTEST_FIRST = ['deny', 'ask'] as const;

/** The categories that came after policies were first written. */
const OF_STORAGE: readonly string[] = ['storage', 'sign_ins'] satisfies Category[];
const LATER = ['clipboard', ...OF_STORAGE];
const ALLOWABLE: readonly string[] = ALLOWABLE_CATEGORIES;

/** A policy that was written to never ask, before a category was added, keeps that meaning. */
const allows = ({ allow = [] }: Partial<Policy>, category: string): boolean =>
  (ALLOWABLE.includes(category) && allow.some((name) => name === category)) ||
  (LATER.includes(category) && ALLOWABLE_CATEGORIES.every((name) => LATER.includes(name) || allow.includes(name)));

/** Code was once the only way to a page's storage, so a policy against code keeps agents out of it. */
const denierOf = (policy: Partial<Policy>, category: string): string | undefined =>
  policy.deny?.find((denied) => denied === category) ??
  policy.deny?.find(
    (denied) =>
      denied === 'run_code' && OF_STORAGE.includes(category) && !policy.allow?.some((name) => name === category),
  );

function ruleFor(category: string, { site, destination }: Effect<string>, { policy, grants = [] }: InForce): Rule {
  const rule = RULES.get(category);
  if (!rule || rule.verdict === 'deny') return rule ?? UNKNOWN;
  const denier = denierOf(policy, category);
  if (denier) return { verdict: 'deny', why: `${rule.why} The policy denies ${denier}.` };
  const covers = (grant: StandingGrant): boolean =>
    grant.category === category &&
    grant.site === site &&
    (category !== 'external_navigation' || grant.destination === destination);
  const allowed = allows(policy, category) || (grants.some(covers) && canStand(category));
  return allowed ? { ...rule, verdict: 'allow' } : rule;
}

/** The strictest verdict among an effect's categories. */
export function decide<Name extends string = Category>(effect: Effect<Name>, inForce: InForce): Decision<Name> {
  const judged = [...new Set(effect.categories)].map((name) => ({ name, ...ruleFor(name, effect, inForce) }));
  const verdict = STRICTEST_FIRST.find((strict) => judged.some((rule) => rule.verdict === strict)) ?? 'allow';
  const causes = judged.filter((rule) => rule.verdict === verdict);
  return { verdict, categories: causes.map(({ name }) => name), reasons: causes.map(({ why }) => why) };
}
