import type { Command } from 'commander';
import { UsageError } from '../../output.js';
import { decideOnTerminal, type Outcome } from './decide.js';
import { type JsonOption, withMemory } from './open.js';
import { onTerminal } from './terminal.js';

const NOTHING_WAITING = 'No drafts are waiting.';

function report(id: string, outcome: Outcome): string {
  if (outcome === 'approved') return `Approved ${id}.`;
  if (outcome === 'rejected') return `Rejected ${id}. To let it be proposed again: sitelore memory lift ${id}`;
  return `${id} was left undecided.`;
}

const list = ({ json }: JsonOption) =>
  withMemory(async ({ review }, print) => {
    const drafts = await review.drafts();
    const rows = drafts.map((draft) => [
      draft.id,
      draft.kind,
      print.scopeOf(draft),
      String(draft.warnings.length),
      print.excerpt(draft.text),
    ]);
    const text = rows.length > 0 ? print.table([['ID', 'KIND', 'SITE', 'WARNINGS', 'TEXT'], ...rows]) : NOTHING_WAITING;
    print.result(
      json,
      drafts.map(({ content: _, ...draft }) => draft),
      text,
    );
  });

const walk = () =>
  withMemory(async ({ review }, print) => {
    const seen = new Set<string>();
    // Listed afresh each time, because one decision can change the next draft's diff.
    for (;;) {
      const draft = (await review.drafts()).find(({ id }) => !seen.has(id));
      if (!draft) break;
      seen.add(draft.id);
      const outcome = await decideOnTerminal(review, print, draft);
      if (outcome === 'quit') break;
      print.line(report(draft.id, outcome));
    }
    const left = (await review.drafts()).length;
    print.line(left > 0 ? `${print.count(left, 'draft')} still waiting.` : NOTHING_WAITING);
  });

function approve(id: string, { sha256, exactHost }: { sha256?: string; exactHost?: boolean }) {
  if (sha256 === undefined && !onTerminal()) {
    throw new UsageError(
      'With no terminal to ask on, give --sha256. "sitelore review show ID" prints the bytes and their hash.',
    );
  }
  return withMemory(async ({ review }, print) => {
    if (sha256 !== undefined) {
      await review.approve(id, { sha256, exactHost });
      return print.line(report(id, 'approved'));
    }
    const draft = await review.draft(id);
    const outcome = await decideOnTerminal(
      review,
      print,
      exactHost ? await review.revise(id, { sha256: draft.sha256, exactHost }) : draft,
    );
    print.line(report(id, outcome));
    if (outcome !== 'approved') process.exitCode = 1;
  });
}

export function registerReviewCommand(program: Command): void {
  const command = program
    .command('review')
    .description('go through what agents have proposed, one draft at a time')
    .action(() => (onTerminal() ? walk() : list({})));
  command.command('list').description('list the drafts').option('--json', 'print JSON').action(list);
  command
    .command('show <id>')
    .description('print the exact bytes that would load; their hash, diff and warnings go to standard error')
    .option('--json', 'print JSON')
    .action((id: string, { json }: JsonOption) =>
      withMemory(async ({ review }, print) => {
        const draft = await review.draft(id);
        if (json) return print.result(json, draft, '');
        print.exactly(draft.content);
        print.aside(`\n${print.verdictFacts(draft)}`);
      }),
    );
  command
    .command('approve <id>')
    .description('make a draft active')
    .option('--sha256 <hash>', 'the hash of the bytes that you read; without it, they are shown and you are asked')
    .option('--exact-host', 'leave subdomains out')
    .action(approve);
  command
    .command('reject <id>')
    .description('refuse a draft, and what it claims from now on')
    .action((id: string) =>
      withMemory(async ({ review }, print) => {
        await review.reject(id);
        print.line(report(id, 'rejected'));
      }),
    );
}
