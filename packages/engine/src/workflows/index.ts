import { SiteloreError } from '@sitelore/protocol';
import { asValues } from '@sitelore/recorder';
import type { Call, Feature } from '../action/call.js';
import { defineTool } from '../tools/define.js';
import { ReplayDriver } from './driver.js';
import { follow } from './follow.js';
import { type NotedTarget, noteTarget } from './noted-target.js';
import { isGranted, isGrantedWrites, isOnlyRehearsed, refuseNewEffects } from './replayed-step.js';
import { runWorkflow } from './run.js';
import type { Trails } from './trail.js';

/** Notes what each client does in `trails`, and replays workflows. `onStep` is called as each step of a run begins. */
export function workflows(trails: Trails, onStep?: (client: string, index: number) => void): Feature {
  const targets = new WeakMap<Call, NotedTarget[]>();
  const replays = new WeakMap<Call, ReplayDriver>();
  const running = new Map<string, ReplayDriver>();
  const turns = new Map<string, Promise<void>>();
  const run = defineTool('site_run', {
    takesSecrets: ['values'],
    run(call, { values = {}, rehearse = false }) {
      if (!call.request.replay)
        throw new SiteloreError('unknown_tool', 'site_run needs site memory.', 'Use the other tools.');
      const driver = new ReplayDriver(call, call.request.replay, rehearse);
      // A run that its client gave up may still be at its last step.
      const turn: Promise<void> = Promise.allSettled([turns.get(call.client)])
        .then(() => {
          replays.set(call, driver);
          running.set(call.client, driver);
          return runWorkflow(call, driver, asValues(values), (index) => onStep?.(call.client, index));
        })
        .finally(() => {
          running.delete(call.client);
          if (turns.get(call.client) === turn) turns.delete(call.client);
        });
      turns.set(call.client, turn);
      return turn;
    },
  });
  return {
    tools: [run],
    aroundTool: (call, toolCall, work) =>
      follow(call, toolCall, work, { trails, targets, replayedStep: replays.get(call)?.current?.index }),
    onTarget: (call, target) => void targets.get(call)?.push(noteTarget(call, target, replays.has(call))),
    vet: (call, judged) => refuseNewEffects(replays.get(call)?.current, judged),
    watchesWrites: ({ client }) => trails.of(client) !== undefined || running.has(client),
    onWrite(client, write, delayMs) {
      const driver = running.get(client);
      const checked = driver?.check?.(write);
      if (checked === 'drop') return checked;
      const noted = trails.of(client)?.noteWrite(write, delayMs);
      if (driver) driver.hasSent = true;
      return {
        isApproved: checked && driver?.order.granted,
        onAnswer(answer) {
          if (driver && answer === 'unsent') driver.hasSent = false;
          checked?.(answer);
          noted?.(answer);
        },
      };
    },
    hasApproval(call, judged) {
      const driver = replays.get(call);
      return (
        isGranted(driver?.current, judged) ||
        Boolean(driver?.isRehearsal && driver.seesWrites() && isOnlyRehearsed(driver.current, judged))
      );
    },
    hasApprovedWrites: (call, judged) => isGrantedWrites(replays.get(call)?.current, judged),
  };
}
