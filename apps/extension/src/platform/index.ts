import { chromium } from './chromium.js';
import type { Platform } from './types.js';

export type * from './types.js';

export const platform: Platform = chromium;
