import type { ReactElement } from 'react';
import { Screen } from '../screen.js';
import { Sessions } from './sessions.js';
import { Tasks } from './tasks.js';

/** Work that outlasts a call. Each kind is a `Section` in a file of its own, which reads its own state. */
export const Activity = ({ onBack }: { onBack(): void }): ReactElement => (
  <Screen title="Activity" onBack={onBack}>
    <p className="muted">Work that goes on between messages.</p>
    <Tasks />
    <Sessions />
  </Screen>
);
