import { registerMcp } from './commands/mcp.js';
import { rootCommand } from './root-command.js';
import { runProgram } from './run-program.js';

const program = rootCommand();
registerMcp(program);
await runProgram(program);
