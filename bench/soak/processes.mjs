// The processes that a soak starts, read from /proc.
import { readdirSync, readFileSync } from 'node:fs';

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

const fieldsOf = (stat) => stat.slice(stat.lastIndexOf(')') + 2).split(' ');

/** `key` is never reused, as a pid can be. A process that has ended and only waits to be reaped is left out. */
export const liveProcesses = () =>
  readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = read(pid, 'stat');
      const fields = fieldsOf(stat);
      return stat && fields[0] !== 'Z'
        ? [{ pid: Number(pid), parent: Number(fields[1]), key: `${pid}:${fields[19]}` }]
        : [];
    });

export const descendants = (all, pid) =>
  all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendants(all, child.pid)]);

export const commandOf = ({ pid }) => read(pid, 'cmdline').replaceAll('\0', ' ');

/** Their own memory, resident or swapped. Mapped files are left out: the system takes those back as it likes. */
export const megabytes = (processes) =>
  processes
    .flatMap(({ pid }) => [...read(pid, 'smaps_rollup').matchAll(/^(?:Pss_Anon|Pss_Shmem|SwapPss): +(\d+)/gm)])
    .reduce((sum, [, kilobytes]) => sum + kilobytes / 1024, 0);

/** The CPU time of these processes and of their ended children. Linux counts it in hundredths of a second. */
export const cpuMs = (processes) =>
  processes.flatMap(({ pid }) => fieldsOf(read(pid, 'stat')).slice(11, 15)).reduce((sum, ticks) => sum + ticks * 10, 0);
