// Once for a run of the tests, and not at the start of each command.
export { ensureBuilt as setup } from '../../scripts/workspace.mjs';
