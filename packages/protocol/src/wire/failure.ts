import * as z from 'zod';
import { ERROR_CODES, type Failure } from '../errors.js';

export const failureSchema = z.object({
  code: z.enum(ERROR_CODES),
  what: z.string(),
  nextStep: z.string(),
  pageText: z.string().optional(),
}) satisfies z.ZodType<Failure>;
