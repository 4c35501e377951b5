// What a replay is given, and what it gives.
import type { Step, Workflow } from '../format/workflow.js';
import type { Outgoing } from '../writes/outgoing.js';
import type { Stop } from './stop.js';

export interface ReplayResult<Element> {
  /** The steps as they were run, and the places among them of those done and those passed over. */
  steps: Step[];
  done: number[];
  skipped: number[];
  /** Of those passed over, the ones for values that the run was not given. */
  unused: number[];
  /** What the site said of how it went, after the last step that sent something. */
  confirmation: string[];
  /** Each write was compared with the recorded one, and the site plainly took the last. */
  isVerified: boolean;
  /** Only a message that the site's session may have carried, or the lack of one, says how a write went. */
  byMessage: boolean;
  /** With `checksMessage`: such a message showed again when its page was loaded again. */
  messageLasts?: boolean;
  /** The steps that chose something which no write was seen to hold. */
  unseen: number[];
  /** The steps that sent something, or may have. After a stop, a run with any must not simply be made again. */
  sent: number[];
  stop?: Stop<Element>;
  /** The routes of the writes that were no part of the job, and were not let out. */
  withheld: string[];
  /** Where a rehearsal ended, and what the page would have sent there if that is known. */
  rehearsed?: { index: number; write?: Outgoing };
  /** After a complete run that healed matches: the workflow as it would be recorded now, for a person to review. */
  repair?: { workflow: Workflow; healed: number[] };
}

export interface ReplayOptions {
  /** How long a target or a post-condition is waited for. */
  patienceMs?: number;
  /** Runs up to the first write, and sends nothing. */
  rehearse?: boolean;
  /** After a complete run, loads the page that told of its success once more. */
  checksMessage?: boolean;
  /** Called as each step begins. */
  onStep?(index: number): void;
}
