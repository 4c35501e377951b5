import { toDevtools } from './to-devtools.js';
import { toPlaywright } from './to-playwright.js';

export const EXPORTS = {
  devtools: { title: 'DevTools Recorder', ending: '.json', write: toDevtools },
  playwright: { title: 'Playwright test', ending: '.spec.js', write: toPlaywright },
} as const;
