import { decodeText } from '@sitelore/home';
import { LIMITS, PANEL_LIMITS, pictureSize, SiteloreError } from '@sitelore/protocol';

const SIGNATURES = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['application/pdf', /^%PDF-/],
] as const;
export type FileType = (typeof SIGNATURES)[number][0] | 'text/plain';

/** Text in any usual encoding has no control characters but tabs, line ends and the like. */
const isText = (bytes: Buffer): boolean =>
  !/[^\P{Cc}\t-\r\x7f-\x9f]/u.test(decodeText(bytes.subarray(0, 8_192)).replaceAll('\x1b', ''));

/** Judges a file by its bytes, whatever it is called, and refuses what cannot be attached. */
export function typeOf(bytes: Buffer): FileType {
  if (bytes.length === 0) throw new SiteloreError('unsupported', 'That file is empty.', 'Choose another.');
  const opening = bytes.toString('latin1', 0, 16);
  const type =
    SIGNATURES.find(([, signature]) => signature.test(opening))?.[0] ?? (isText(bytes) ? 'text/plain' : undefined);
  if (!type)
    throw new SiteloreError(
      'unsupported',
      'That file is not text, a picture (PNG, JPEG, GIF, WebP) or a PDF.',
      'Save it as one of those.',
    );
  const limit = type === 'application/pdf' ? PANEL_LIMITS.pdfBytes : PANEL_LIMITS.attachmentBytes;
  if (bytes.length > limit)
    throw new SiteloreError('too_large', `That file is over ${limit / 1024 / 1024} MB.`, 'Attach a smaller one.');
  const { width = 0, height = 0 } = (type.startsWith('image/') && pictureSize(bytes)) || {};
  if (Math.max(width, height) > LIMITS.screenshotPx)
    throw new SiteloreError(
      'too_large',
      `That picture is ${width}×${height} px, and models take ${LIMITS.screenshotPx} a side.`,
      'Crop it or scale it down.',
    );
  return type;
}
