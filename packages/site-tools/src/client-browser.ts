import type { Policy, StandingGrant } from '@sitelore/gates';
import type { Answer, BrowserCall, Outcome, Question, ToolCall, TrailReport } from '@sitelore/protocol';

export type InBrowser = (toolCall: ToolCall, extra?: Pick<BrowserCall, 'replay' | 'ofBatch'>) => Promise<Outcome>;

/** One client's browser during one call, as the site_ tools need it. */
export interface ClientBrowser {
  /** The same object in every call of the client. */
  client: object;
  signal: AbortSignal;
  groups: BrowserCall['groups'];
  inForce: { policy: Policy; grants: StandingGrant[] };
  currentUrl(): Promise<string | undefined>;
  trail(): Promise<TrailReport | undefined>;
  /** Starts the browser if need be, and gives the way to call a tool in it. */
  prepare(): Promise<InBrowser>;
  ask(question: Question): Promise<Answer>;
}
