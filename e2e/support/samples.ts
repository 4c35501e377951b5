import { spawnSync } from 'node:child_process';
import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A grey square of 32 pixels. */
export const PNG = Buffer.concat([
  Buffer.from('89504e470d0a1a0a', 'hex'),
  chunk('IHDR', Buffer.from('00000020000000200800000000', 'hex')),
  chunk('IDAT', deflateSync(Buffer.concat(Array(32).fill(Buffer.from([0, ...Array(32).fill(128)]))))),
  chunk('IEND', Buffer.alloc(0)),
]);

/** A process that has ended but has not been collected counts as gone. */
export const isAlive = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
