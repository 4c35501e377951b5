export { type ConsoleEntry, ConsoleLog, consoleEvents, type Level } from './console-log.js';
export { describeFile, isProgram, isProgramName } from './files.js';
export { globMatcher } from './glob.js';
export { toHar, toHarEntry } from './har.js';
export * from './monitor.js';
export { isCredentialHeader, NetworkLog, networkEvents, type RequestEntry, withoutBlocked } from './network-log.js';
export { ENTRY_CHARS, Ring } from './ring.js';
