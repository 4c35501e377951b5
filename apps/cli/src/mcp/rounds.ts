// Since revision 2026-07-28 a server cannot ask during a call. It answers with the question, and the client repeats
// the call with the reply. The action must not be made twice, so the call stays open here between those rounds.
import { isDeepStrictEqual } from 'node:util';
import { type Answer, LIMITS, randomHex, SiteloreError, type ToolCall, type ToolResult } from '@sitelore/protocol';
import type { Ask } from '../daemon-caller.js';
import { type Form, formFor } from './elicit.js';

/** A question that went unanswered still has a result to give, such as the rows that were done before it. */
const KEPT_MS = LIMITS.approvalMs * 2;

interface Question {
  form: Form;
  answer(answer: Answer): void;
}

interface OpenCall {
  toolCall: ToolCall;
  result: Promise<ToolResult>;
  controller: AbortController;
  questions: QuestionQueue;
}

/** The questions of one call that the client has yet to be handed. */
class QuestionQueue {
  private readonly unasked: Question[] = [];
  private taker: ((question: Question) => void) | undefined;

  readonly ask: Ask = (prompt, withdrawal) =>
    new Promise((answer) => {
      withdrawal.addEventListener('abort', () => answer('expired'));
      const question = { form: formFor(prompt), answer };
      if (this.taker) this.taker(question);
      else this.unasked.push(question);
      this.taker = undefined;
    });

  take(): Promise<Question> {
    return new Promise((resolve) => {
      const question = this.unasked.shift();
      if (question) resolve(question);
      else this.taker = resolve;
    });
  }
}

export type Round = { result: ToolResult } | { form: Form['params']; state: string };

export class Rounds {
  /** By the state that the client was given: it cannot be guessed, and serves once. */
  private readonly waiting = new Map<string, { call: OpenCall; question: Question; expiry: NodeJS.Timeout }>();

  begin(
    toolCall: ToolCall,
    perform: (ask: Ask, signal: AbortSignal) => Promise<ToolResult>,
    signal: AbortSignal,
  ): Promise<Round> {
    // The client has moved on, and a question left open would hold its tab.
    for (const { question } of this.waiting.values()) question.answer('expired');
    const [controller, questions] = [new AbortController(), new QuestionQueue()];
    const call = { toolCall, controller, questions, result: perform(questions.ask, controller.signal) };
    return this.next(call, signal);
  }

  resume(toolCall: ToolCall, state: string, reply: unknown, signal: AbortSignal): Promise<Round> {
    const waiting = this.waiting.get(state);
    if (!waiting || !isDeepStrictEqual(waiting.call.toolCall, toolCall))
      throw new SiteloreError(
        'approval_void',
        'That answer is to no open question about this call, so it was not used.',
        'Look at the page before you make the call again.',
      );
    const { call, question, expiry } = waiting;
    this.waiting.delete(state);
    clearTimeout(expiry);
    question.answer(question.form.answerOf(reply));
    return this.next(call, signal);
  }

  private async next(call: OpenCall, signal: AbortSignal): Promise<Round> {
    const cancel = (): void => call.controller.abort();
    signal.addEventListener('abort', cancel);
    if (signal.aborted) cancel();
    const outcome = await Promise.race([call.result, call.questions.take()]).finally(() =>
      signal.removeEventListener('abort', cancel),
    );
    if (!('form' in outcome)) return { result: outcome };
    const state = randomHex(24);
    const expiry = setTimeout(() => this.waiting.delete(state), KEPT_MS).unref();
    this.waiting.set(state, { call, question: outcome, expiry });
    return { form: outcome.form.params, state };
  }
}
