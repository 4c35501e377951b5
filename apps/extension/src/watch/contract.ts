// What the panel's Activity screen may ask of the worker.
import { monitorSchema } from '@sitelore/watch';
import * as z from 'zod';

const nothing = z.object({});
const onTab = z.object({ tabId: z.int() });

const activity = z.object({
  monitors: z.array(monitorSchema),
  recordings: z.array(onTab.extend({ site: z.string(), isOn: z.boolean(), summary: z.string() })),
  overrides: z.array(onTab.extend({ site: z.string(), summary: z.string() })),
});
export type Activity = z.output<typeof activity>;

export const activityToWorker = {
  activity: { params: nothing, result: activity },
  stopMonitor: { params: z.object({ id: z.string() }), result: nothing },
  stopDiagnostics: { params: onTab, result: nothing },
  clearOverrides: { params: onTab, result: nothing },
};
