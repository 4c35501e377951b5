packages:
  - apps/*
  - packages/*
  - e2e
  - bench

catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  ws: 8.23.4
  zod: 4.6.7

onlyBuiltDependencies:
  - esbuild
