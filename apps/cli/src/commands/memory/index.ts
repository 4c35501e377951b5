import type { Command } from 'commander';
import { registerItemCommands } from './items.js';
import { registerNoteCommand } from './note.js';
import { registerProfileCommand } from './profile.js';
import { registerReviewCommand } from './review.js';
import { registerSkillsCommand } from './skills.js';
import { registerSyncCommand } from './sync.js';
import { registerUpkeepCommands } from './upkeep.js';

export function registerMemoryCommands(program: Command): void {
  registerNoteCommand(program);
  registerReviewCommand(program);
  const memory = program.command('memory').description('look after what is remembered');
  registerItemCommands(memory);
  registerUpkeepCommands(memory);
  registerSyncCommand(memory);
  registerProfileCommand(program);
  registerSkillsCommand(program);
}
