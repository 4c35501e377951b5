// What differs between Linux, macOS and Windows. `npm run test:platform` runs these.
import './callers.ts';
import './clients.ts';
import './daemon.ts';
import './memory.ts';
import './runners.ts';
