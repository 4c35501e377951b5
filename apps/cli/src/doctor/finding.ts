/** Each problem and warning names its cause and its fix. */
export interface Finding {
  /** What was found. */
  summary: string;
  problems?: string[];
  /** Worth knowing, but Sitelore works all the same. */
  warnings?: string[];
}

export type Checks = Record<string, () => Finding | Promise<Finding>>;
