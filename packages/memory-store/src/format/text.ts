import { MemoryError } from '../errors.js';

export const MAX_FILE_BYTES = 512 * 1024;

const strict = (encoding: string) => new TextDecoder(encoding, { fatal: true });
const UTF_8 = strict('utf-8');

function decoderFor([first, second]: Uint8Array) {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return strict('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return strict('utf-16be');
  return UTF_8;
}

export const withUnixLines = (text: string): string => text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');

/** Reads a file as editors save it: UTF-8 or UTF-16, with or without a mark, and any line ending. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  let text: string;
  try {
    text = decoderFor(bytes).decode(bytes);
  } catch (cause) {
    throw new MemoryError('invalid_file', 'The file is not UTF-8 or UTF-16 text.', 'Save it as UTF-8.', { cause });
  }
  if (text.includes('\0')) throw new MemoryError('invalid_file', 'The text holds a NUL character.', 'Take it out.');
  return withUnixLines(text);
}

export const fileTooLarge = (): MemoryError =>
  new MemoryError('too_large', `The file is over ${MAX_FILE_BYTES / 1024} KB.`, 'Split it into shorter notes.');
