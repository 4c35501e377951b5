// The agent's side of a trial, for a model that has a shell:
//   agent.mjs SOCKET jobs | tools | done        agent.mjs SOCKET TOOL '{"json":"arguments"}'    (or - for standard input)
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';

const [socket, tool, given = '{}'] = process.argv.slice(2);
const input = JSON.parse(given === '-' ? readFileSync(0, 'utf8') : given);
for await (const chunk of connect(socket).end(JSON.stringify({ tool, input }))) process.stdout.write(chunk);
console.log();
