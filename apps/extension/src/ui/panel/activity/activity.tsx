import type { ReactElement } from 'react';
import { Screen } from '../screen.js';
import { Downloads } from './downloads.js';
import { Sessions } from './sessions.js';
import { Tasks } from './tasks.js';
import { Watching } from './watching.js';

/** Work that outlasts a call. Each kind is a `Section` in a file of its own, which reads its own state. */
export const Activity = ({ onBack }: { onBack(): void }): ReactElement => (
  <Screen title="Activity" onBack={onBack}>
    <Watching />
    <Tasks />
    <Sessions />
    <Downloads />
  </Screen>
);
