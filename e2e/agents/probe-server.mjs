// A stdio MCP server with one tool. It notes its start, with its pid and environment, in the file named by its argument.
import { writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

writeFileSync(process.argv[2], JSON.stringify({ pid: process.pid, env: process.env }));
const server = new McpServer({ name: 'probe', version: '1' });
server.registerTool('browser_snapshot', { description: 'Reads the page.' }, () => ({
  content: [{ type: 'text', text: 'heading "Quarterly figures"' }],
}));
await server.connect(new StdioServerTransport());
