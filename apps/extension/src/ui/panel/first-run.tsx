import type { ReactElement } from 'react';
import { PairForm } from '../options/connection.js';

export const FirstRun = (): ReactElement => (
  <main className="first-run stack">
    <img src="icons/icon.svg" alt="" width={48} height={48} />
    <div className="stack tight">
      <h1>Your agent, on the page in front of you</h1>
      <p className="muted">Sitelore uses the agent CLI that you are already signed in to. It needs no API key.</p>
    </div>
    <ol className="steps">
      <li className="stack tight">
        <p className="strong">Pair this browser</p>
        <p className="muted">
          Run <code>sitelore pair</code> in a terminal, and enter the code.
        </p>
        <PairForm />
      </li>
      <li>
        <p className="strong">Have an agent signed in</p>
        <p className="muted">Claude Code, Codex, OpenCode, Gemini CLI or Qwen Code. Sitelore looks for them.</p>
      </li>
      <li>
        <p className="strong">Ask about any page</p>
        <p className="muted">You approve what it sends, and what it remembers.</p>
      </li>
    </ol>
  </main>
);
