import type { Fingerprint } from '../format/fingerprint.js';
import type { Step } from '../format/workflow.js';
import type { Candidate } from '../match/match.js';

export interface Search<Element> {
  candidates: Candidate<Element>[];
  /** There were too many to look at, so no one of them is known to be alone. */
  more?: boolean;
}

/** Why a driver did not do a step. */
export interface Obstacle {
  /** `not_yet`: no input was sent, and it may work in a moment. `refused`: none was sent, and it will not. */
  kind: 'not_yet' | 'refused' | 'uncertain';
  message: string;
}

/** The page after the last step. */
export interface Observation {
  /** Since that step began, the site has accepted a request other than GET. Undefined if that cannot be seen. */
  wrote?: boolean;
  /** For each text that was asked about. */
  shows: boolean[];
  reshaped?: boolean;
  complains?: boolean;
}

/** All that replay needs of a browser. Elements are compared with `===`.
 * Steps reach it with their values filled in and their addresses absolute. */
export interface Driver<Element> {
  now(): number;
  /** Resolves when the page is worth another look. It may throw to end the run. */
  pause(): Promise<void>;
  url(): Promise<string>;
  /** The elements that could be the target. It must leave out none that has its name and row. */
  search(target: Fingerprint): Promise<Search<Element>>;
  /** The whole fingerprint of an element, as a recording would take it. */
  fingerprint(element: Element): Promise<Fingerprint>;
  /** What a text field holds. */
  textOf(element: Element): Promise<string>;
  /** Does the step on the elements found for its targets, unless `exceeds` its effects, and lets the page settle. */
  perform(step: Step, elements: Element[]): Promise<Obstacle | undefined>;
  observe(texts: string[]): Promise<Observation>;
  /** `wrote` of an observation, without a look at the page. */
  hasWritten?(): boolean | undefined;
}

/** The effects of an action that the recorded step did not have. Where it may go is for the gate alone to say. */
export function exceeds({ effects, expect }: Step, actual: readonly string[]): string[] {
  if (!effects) return [];
  const known: string[] = [...effects, 'external_navigation', ...(expect?.wrote ? ['form_submit'] : [])];
  return actual.filter((effect) => !known.includes(effect));
}
