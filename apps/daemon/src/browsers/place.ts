import type { Engine, LaunchSettings } from '@sitelore/protocol';
import type { BidiSocket } from './firefox/bidi.js';
import type { DevtoolsPipe } from './pipe.js';

/** A browser with files and settings other than the usual: a session's, or one that a client's flags ask for. */
export interface Place {
  id: string;
  session?: string;
  engine: Engine;
  profile: string;
  downloads: string;
  headless: boolean;
  launch: LaunchSettings;
  /** For Chromium, besides those that `launch` comes to. */
  flags: string[];
  /** Each page reports its requests on the pipe. */
  watchesNetwork?: boolean | undefined;
  beforeLaunch(): void;
  afterLaunch?(pipe: DevtoolsPipe): Promise<void>;
  afterFirefoxLaunch?(bidi: BidiSocket): Promise<void>;
}
