packages:
  - apps/*
  - packages/*
  - e2e
  - bench

catalog:
  "@exodus/bytes": 1.16.0
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/sdk": 1.32.3
  nanoevents: 9.1.0
  ws: 8.23.4
  zod: 4.6.7

onlyBuiltDependencies:
  - esbuild
