// What a command prints.
import { homePaths, saveOutput } from '@sitelore/home';
import { randomHex, type ToolCall, type ToolResult, toSiteloreError } from '@sitelore/protocol';
import { UsageError } from '../output.js';
import { harmless } from '../terminal.js';
import { listSessions } from './kept-session.js';
import type { Reply } from './wire.js';

function replyOf(status: number, text: string, json: object | false): Reply {
  if (json) return { status, stdout: `${JSON.stringify({ ok: status === 0, ...json })}\n`, stderr: '' };
  const printed = `${harmless(text)}\n`;
  return status === 0 ? { status, stdout: printed, stderr: '' } : { status, stdout: '', stderr: printed };
}

export function resultReply({ input }: ToolCall, result: ToolResult, asJson: boolean): Reply {
  const { text, isError, code, replay, table } = result;
  // A shell shows no picture, so one that was given no name is saved too.
  const images = ('filename' in input && input.filename ? [] : result.images).map(({ mimeType, data }) => {
    const name = `screenshot-${randomHex(4)}.${mimeType.replace('image/', '')}`;
    return saveOutput(homePaths(), {}, { name, base64: data, isNamed: false }).path;
  });
  const lines = [text, ...images.map((path) => `The picture is at ${path}`)];
  return replyOf(isError ? 1 : 0, lines.join('\n'), asJson && { code, text, images, replay, table });
}

export function errorReply(error: unknown, asJson: boolean): Reply {
  const isUsage = error instanceof UsageError;
  const { code, message } = isUsage ? { code: 'invalid_arguments', message: error.message } : toSiteloreError(error);
  const text = `${code}: ${message}`;
  return replyOf(isUsage ? 2 : 1, text, asJson && { code, text });
}

export const plainReply = (text: string, asJson: boolean): Reply => replyOf(0, text, asJson && { text });

export function listReply(asJson: boolean): Reply {
  const sessions = listSessions();
  const lines = sessions.map(({ name, isRunning, flags }) =>
    `${name}  ${isRunning ? 'running' : 'idle'}  ${flags}`.trim(),
  );
  return replyOf(0, lines.join('\n') || 'No sessions.', asJson && { sessions });
}
