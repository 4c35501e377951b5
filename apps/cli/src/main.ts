// Every client waits for `mcp` to start, so that command is a bundle of its own.
await import(process.argv[2] === 'mcp' ? './mcp-main.js' : './program-main.js');

export {};
