import * as z from 'zod';
import { ALLOWABLE_CATEGORIES } from './rules.js';

const standingCategorySchema = z.enum(ALLOWABLE_CATEGORIES).exclude(['run_code', 'sign_ins']);

/** Whether "always on this site" may be offered. Code can do anything, and sign-ins are not one site's. */
export const canStand = (category: string): category is StandingGrant['category'] =>
  standingCategorySchema.safeParse(category).success;

/** "Always on this site": one category on exactly one site, not on its subdomains. */
export const standingGrantSchema = z.object({
  category: standingCategorySchema,
  site: z.string().min(1).max(300),
  /** For `external_navigation`: the one site that may be gone to. */
  destination: z.string().max(300).optional(),
  grantedAt: z.number().optional(),
});
export type StandingGrant = z.output<typeof standingGrantSchema>;

/** "This only reads": the person's word on one route, for the pages of exactly one site. */
export const readRouteSchema = z.object({
  site: z.string().min(1).max(300),
  /** A write's `route`, such as `POST /reports/:id/run`. */
  route: z.string().min(1).max(500),
  grantedAt: z.number().optional(),
});
export type ReadRoute = z.output<typeof readRouteSchema>;
