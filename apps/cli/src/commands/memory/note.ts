import type { Command } from 'commander';
import { UsageError } from '../../output.js';
import { type JsonOption, withMemory } from './open.js';

interface AddOptions extends JsonOption {
  file?: string;
  text?: string;
  path?: string;
  exactHost?: boolean;
  supersedes?: string;
  reason?: string;
}

export function registerNoteCommand(program: Command): void {
  program
    .command('note')
    .description('write your own notes about a site')
    .command('add <site>')
    .description('add a note, active at once')
    .option('--file <file>', 'a Markdown file, or - for standard input')
    .option('--text <text>', 'the note itself')
    .option('--path <prefix>', 'give it only on this path and below')
    .option('--exact-host', 'leave subdomains out')
    .option('--supersedes <id>', 'the note that it corrects')
    .option('--reason <text>', 'why the correction is needed')
    .option('--json', 'print JSON')
    .action((site: string, { file, text, json, ...options }: AddOptions) => {
      if ((file === undefined) === (text === undefined))
        throw new UsageError('Give the note with either --file or --text.');
      return withMemory(async ({ review }, print) => {
        const { id } = await (file === undefined
          ? review.addNote({ ...options, site, text: text ?? '' })
          : review.addNoteFile({ ...options, site, file }));
        const item = await review.show(id);
        print.result(json, item, `Added ${item.kind} ${id} for ${print.reachOf(item)}.\nEdit it at ${item.file}`);
      });
    });
}
