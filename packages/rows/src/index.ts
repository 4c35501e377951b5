export * from './batch.js';
export * from './journal.js';
export * from './output.js';
