import { config } from 'zod';

// An extension may not compile code at run time. This must run before any schema is built.
config({ jitless: true });
