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

/** A policy that was written to never ask, before `clipboard` was a category, keeps that meaning. */
const allows = ({ allow = [] }: Partial<Policy>, category: string): boolean =>
  allow.some((name) => name === category) ||
  (category === 'clipboard' && ALLOWABLE_CATEGORIES.every((name) => name === category || allow.includes(name)));

function ruleFor(category: string, { site, destination }: Effect<string>, { policy, grants = [] }: InForce): Rule {
  const rule = RULES.get(category);
  if (!rule || rule.verdict === 'deny') return rule ?? UNKNOWN;
  if (policy.deny?.some((denied) => denied === category)) {
    return { verdict: 'deny', why: `${rule.why} The policy denies ${category}.` };
  }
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
