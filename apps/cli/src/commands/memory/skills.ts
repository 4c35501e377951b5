import type { Command } from 'commander';
import { type JsonOption, withMemory } from './open.js';

export function registerSkillsCommand(program: Command): void {
  program
    .command('skills')
    .description('list the general skills, and the words that choose each')
    .option('--json', 'print JSON')
    .action(({ json }: JsonOption) =>
      withMemory(async (memory, print) => {
        const skills = await memory.skills();
        const rows = skills.map(({ name, source, isDefault, triggers = [] }) => [
          `@${name}`,
          source,
          print.excerpt([...(isDefault ? ['(default)'] : []), ...triggers].join(', ')),
        ]);
        print.result(json, skills, print.table([['PIN', 'SOURCE', 'TRIGGERS'], ...rows]));
        print.problems(await memory.review.problems());
      }),
    );
}
