// The debugger's two commands for a screenshot.
import * as z from 'zod';
import { Frame } from '../page/frame.js';
import type { Gecko } from '../platform/gecko.js';
import type { Tab } from '../tabs/tab.js';

const request = z.object({
  format: z.string(),
  quality: z.number().default(100),
  clip: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number(), scale: z.number() }),
});

export async function layoutMetrics(tab: Tab): Promise<unknown> {
  const { offset, range, viewport } = await new Frame(tab).ask('scrollState', {});
  return {
    cssContentSize: { width: viewport.x + range.x, height: viewport.y + range.y },
    cssVisualViewport: { pageX: offset.x, pageY: offset.y, clientWidth: viewport.x, clientHeight: viewport.y },
  };
}

async function recode(png: string, type: string, quality: number): Promise<string> {
  const picture = new Image();
  picture.src = png;
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  return canvas.toDataURL(type, quality);
}

export async function captureScreenshot(gecko: Gecko, tab: Tab, params: unknown): Promise<unknown> {
  const { format, quality, clip } = request.parse(params);
  const { scale, ...rect } = clip;
  const { pixelRatio } = await new Frame(tab).ask('scrollState', {});
  const png = await gecko.capture(tab.id, { rect, scale: scale * pixelRatio });
  const url = format === 'png' ? png : await recode(png, `image/${format}`, quality / 100);
  return { data: url.slice(url.indexOf(',') + 1) };
}
