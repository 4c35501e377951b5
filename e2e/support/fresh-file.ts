// Test files share a worker, to spare each the loading of Node, vitest and other people's packages. What a file
// changed ends with it, and the next one loads our own modules afresh.
import { afterAll, vi } from 'vitest';

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
});
