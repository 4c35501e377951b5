import { Option } from 'commander';
import * as z from 'zod';

export interface Flag {
  /** As commander takes it, and under the name that commander gives its value. With none, only --config sets it. */
  usage?: string;
  /** Its places in the file of --config. */
  config?: string[];
  /** What follows PLAYWRIGHT_MCP_, where that is not the flag's own name. */
  variable?: string;
}

export interface HonouredFlag extends Flag {
  help?: string;
  /** Takes the text of the command line or of a variable, and the value in the file of --config. */
  schema: z.ZodType;
  /** It names a file or folder, relative to wherever it was written. */
  isPath?: boolean;
}

export interface ExplainedFlag extends Flag {
  /** What to use in its place. */
  instead: string;
  /** To go on without it would be unsafe or wrong. */
  stops?: boolean;
}

export const optionOf = (usage: string, help?: string): Option => new Option(usage, help).hideHelp(!help);

export const toggle = z.union([z.boolean(), z.stringbool()], 'Give true or false');
export const text = z.string().trim().min(1).max(4_096);
export const wholeNumber = z.coerce.number('Give a whole number').int().min(0);

export const listOf = (separator: string): z.ZodType<string[]> =>
  z.union([z.string(), z.array(z.string())], 'Give a list').transform((given) =>
    [given]
      .flat()
      .flatMap((each) => each.split(separator))
      .map((each) => each.trim())
      .filter(Boolean),
  );
