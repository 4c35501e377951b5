export { knownRemotes } from './state.js';
export { type Report, type SyncOptions, syncMemory } from './sync.js';
