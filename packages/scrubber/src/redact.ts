import { redacted } from './handle.js';
import { findSecrets } from './secrets/find.js';
import { replaceSpans } from './span.js';

/** Replaces each secret with `[redacted:KIND]`, for good. Handles are left alone. */
export const redact = (text: string): string => replaceSpans(text, findSecrets(text), ({ kind }) => redacted(kind));
