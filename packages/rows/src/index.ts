export * from './batch.js';
export * from './journal.js';
export * from './output.js';
export type * from './types.js';
