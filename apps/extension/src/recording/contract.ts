// Recording as the panel sees it. The worker owns it, so it goes on with the panel closed.
import * as z from 'zod';

const nothing = z.object({});

export const recordingStateSchema = z.object({
  /** `unsent`: it has ended, and the daemon has yet to take it. */
  phase: z.enum(['idle', 'recording', 'unsent']),
  startedAt: z.number().optional(),
  steps: z.int().default(0),
  lastStep: z.string().optional(),
  /** Why it ended by itself, or has not been taken. */
  remark: z.string().optional(),
  /** The draft that the last recording became, and what was typed for its variables. It lasts until that is decided. */
  made: z.object({ id: z.string(), typed: z.record(z.string(), z.string()) }).optional(),
});
export type RecordingState = z.output<typeof recordingStateSchema>;

export const panelToRecorder = {
  recordingState: { params: nothing, result: recordingStateSchema },
  startRecording: { params: z.object({ tabId: z.int() }), result: nothing },
  /** Ends it and hands it to the daemon, or tries that again. */
  finishRecording: { params: nothing, result: nothing },
  /** Erases the trace and what was typed. */
  discardRecording: { params: nothing, result: nothing },
};
