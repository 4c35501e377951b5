export interface PictureSize {
  width: number;
  height: number;
}

function jpegSize(view: DataView): PictureSize {
  for (let at = 2; ; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
}

function webpSize(view: DataView, chunk: string): PictureSize {
  const bits = (at: number, count: number, skip = 0): number => (view.getUint32(at, true) >>> skip) % 2 ** count;
  if (chunk === 'VP8X') return { width: bits(24, 24) + 1, height: bits(27, 24) + 1 };
  if (chunk === 'VP8L') return { width: bits(21, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 14), height: bits(26, 14, 16) };
}

/** From the header of a PNG, JPEG, GIF or WebP file. Undefined for anything else. */
export function pictureSize(bytes: Uint8Array): PictureSize | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const opening = String.fromCharCode(...bytes.subarray(0, 16));
  try {
    if (opening.startsWith('\x89PNG')) return { width: view.getUint32(16), height: view.getUint32(20) };
    if (opening.startsWith('GIF8')) return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
    if (opening.startsWith('WEBP', 8)) return webpSize(view, opening.slice(12));
    return opening.startsWith('\xff\xd8') ? jpegSize(view) : undefined;
  } catch {
    // It ends before its header does.
    return undefined;
  }
}
