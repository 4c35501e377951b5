// Native messaging's framing: four bytes of length, then JSON. The length is little-endian wherever these browsers run.
import { SiteloreError } from '@sitelore/protocol';

const MAX_MESSAGE_BYTES = 1_024;

export function encodeMessage(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(body.length);
  return Buffer.concat([length, body]);
}

/** The first message. A browser keeps the stream open until it has the answer. */
export async function readMessage(stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<unknown> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length < 4) continue;
    const length = bytes.readUInt32LE();
    if (length > MAX_MESSAGE_BYTES) break;
    if (bytes.length >= 4 + length) return JSON.parse(bytes.subarray(4, 4 + length).toString());
  }
  throw new SiteloreError(
    'invalid_arguments',
    `No whole native message of at most ${MAX_MESSAGE_BYTES} bytes arrived.`,
    'Only a browser runs the helper.',
  );
}
