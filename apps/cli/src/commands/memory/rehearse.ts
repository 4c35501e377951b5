// A person's rehearsal of a workflow that is still a draft.
import { messageOf, type ToolResult } from '@sitelore/protocol';
import { describeKind, mayBeLeftOut, type Values, type Variable, type Workflow, whyNeeded } from '@sitelore/recorder';
import { scrubLine } from '@sitelore/scrubber';
import type { Draft } from '@sitelore/site-memory';
import { browserChoice } from '../../browser-choice.js';
import { type Daemon, ensureDaemon } from '../../daemon-client.js';
import { askHere, say } from '../../terminal.js';
import { askLine } from './terminal.js';

export interface Stage {
  headless?: boolean;
  /** A connection that is open already. */
  daemon?: Daemon;
}

function labelOf(variable: Variable): string {
  const choices = (variable.choices ?? []).map((choice) => scrubLine(choice, 60));
  const hint = choices.join(' | ') || describeKind({ ...variable, optional: false });
  return variable.name + (hint ? ` (${hint})` : '');
}

async function askValue(workflow: Workflow, variable: Variable): Promise<string | undefined> {
  const isNeeded =
    !mayBeLeftOut(workflow, variable) && (variable.kind === 'yes-no' || whyNeeded(workflow, variable.name));
  for (;;) {
    const value = await askLine(`${labelOf(variable)}: `);
    if (value !== '' || !isNeeded) return value;
    say(process.stdout, 'It needs a value. Ctrl-C goes back.');
  }
}

/** The required ones, then any others that the person names. Undefined if they give up. */
async function askValues(workflow: Workflow): Promise<Values | undefined> {
  const others = workflow.variables.filter((each) => each.optional || each.default !== undefined);
  const values: Values = {};
  for (let due = workflow.variables.filter((each) => !others.includes(each)); ; ) {
    for (const variable of due) {
      const value = await askValue(workflow, variable);
      if (value === undefined) return undefined;
      values[variable.name] = value;
    }
    if (others.length === 0) return values;
    const name = await askLine(`Name an optional value to give (? lists the ${others.length}), or Enter to rehearse: `);
    if (!name) return name === undefined ? undefined : values;
    due = others.filter((each) => each.name.toLowerCase() === name.toLowerCase());
    if (due.length === 0) say(process.stdout, others.map((each) => `  ${labelOf(each)}`).join('\n'));
  }
}

export async function rehearse({ id, sha256 }: Draft, values: Values, stage: Stage): Promise<ToolResult> {
  const daemon = stage.daemon ?? (await ensureDaemon({ ask: askHere }));
  const canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const browser = browserChoice({ headless: stage.headless });
  const caller = { name: 'sitelore review', cwd: process.cwd(), canAsk, groups: [], browser };
  try {
    return await daemon.request('rehearseDraft', { id, sha256, values, caller });
  } finally {
    if (!stage.daemon) daemon.channel.close();
  }
}

/** A failure is only told, so that the review goes on. */
export async function rehearseOnTerminal(draft: Draft, workflow: Workflow, stage: Stage): Promise<void> {
  const values = await askValues(workflow);
  if (!values) return say(process.stdout, '');
  say(process.stdout, await rehearse(draft, values, stage).then(({ text }) => text, messageOf));
}
