import { SaxesParser } from 'saxes';
import { MAP_LIMITS } from '../limits.js';
import { decodeText } from './text.js';

export interface Sitemap {
  pages: string[];
  sitemaps: string[];
  /** After unpacking. */
  bytes: number;
  /** Why not all of it was read. */
  fault?: string;
}

/** A few bytes of gzip can hold gigabytes, so it is fed in sips and stopped at the limit. */
const SIP_BYTES = 2_048;
const MAX_DEPTH = 20;

async function unpack(packed: Uint8Array): Promise<Uint8Array> {
  let at = 0;
  const sips = new ReadableStream<ArrayBufferView<ArrayBuffer> | ArrayBuffer>({
    pull(stream) {
      if (at >= packed.length) return stream.close();
      stream.enqueue(packed.slice(at, at + SIP_BYTES));
      at += SIP_BYTES;
    },
  });
  const reader = sips.pipeThrough(new DecompressionStream('gzip')).getReader();
  const bytes = new Uint8Array(MAP_LIMITS.sitemapBytes);
  let size = 0;
  while (size < bytes.length) {
    // A damaged archive gives what came before the damage.
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    const part = value.subarray(0, bytes.length - size);
    bytes.set(part, size);
    size += part.length;
  }
  reader.cancel().catch(() => undefined);
  return bytes.subarray(0, size);
}

class Stop extends Error {}

function readXml(text: string, found: Sitemap): void {
  const parser = new SaxesParser();
  const open: string[] = [];
  let content = '';
  const collect = (part: string): void => {
    content += part;
  };
  parser.on('doctype', () => {
    throw new Stop('declares entities or a document type');
  });
  parser.on('opentag', ({ name }) => {
    if (open.push(name.replace(/^.*:/, '').toLowerCase()) > MAX_DEPTH) throw new Stop('is nested too deeply');
    content = '';
  });
  parser.on('text', collect);
  parser.on('cdata', collect);
  parser.on('closetag', () => {
    if (open.pop() !== 'loc') return;
    if (found.pages.length + found.sitemaps.length >= MAP_LIMITS.sitemapUrls)
      throw new Stop(`has over ${MAP_LIMITS.sitemapUrls} addresses`);
    if (open.at(-1) === 'url') found.pages.push(content.trim());
    if (open.at(-1) === 'sitemap') found.sitemaps.push(content.trim());
  });
  try {
    // A bare `&` in an address is the commonest fault, and its meaning is plain.
    parser.write(text.replace(/&(?!#?\w{1,10};)/g, '&amp;')).close();
  } catch (error) {
    found.fault ??= error instanceof Stop ? error.message : 'is not well-formed XML';
  }
}

/** Reads a sitemap or an index: XML or plain text, gzipped or not. It never throws, and expands no entity. */
export async function readSitemap(given: Uint8Array): Promise<Sitemap> {
  const isPacked = given[0] === 0x1f && given[1] === 0x8b;
  const bytes = isPacked ? await unpack(given) : given.subarray(0, MAP_LIMITS.sitemapBytes);
  const found: Sitemap = { pages: [], sitemaps: [], bytes: bytes.length };
  if (bytes.length >= MAP_LIMITS.sitemapBytes) found.fault = `is over ${MAP_LIMITS.sitemapBytes / 1024 / 1024} MB`;
  if (isPacked && bytes.length === 0) found.fault = 'is a damaged archive';
  const text = decodeText(bytes).trim();
  // A single-page app answers every address with its own page.
  if (/^(?:<!doctype html|<html)/i.test(text)) return found;
  if (text.startsWith('<')) readXml(text, found);
  else
    found.pages = (text.match(/^[ \t]{0,20}https?:\/\/\S+/gim) ?? [])
      .slice(0, MAP_LIMITS.sitemapUrls)
      .map((line) => line.trim());
  return found;
}
