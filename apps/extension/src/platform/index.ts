import { chromium } from './chromium.js';
import { isFirefox } from './engine.js';
import { createFirefox } from './firefox.js';
import type { Platform } from './types.js';

export type * from './types.js';

export const platform: Platform = isFirefox ? createFirefox() : chromium;
