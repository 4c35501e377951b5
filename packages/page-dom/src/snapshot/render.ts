import type { Line } from '@sitelore/protocol';

/** Room kept for a ref when a line is measured before it has one. */
const LONGEST_REF = 'e000000';

const needsQuotes = (value: string): boolean => /^[\s"]|\s$|[\n\r\t\u2028\u2029]/.test(value);

/** One snapshot line, such as `- button "Save" [disabled] [ref=e3]`. */
export function renderLine({ depth, role, name, states = [], value }: Line, ref?: string): string {
  const tags = [...states, ...(ref ? [`ref=${ref}`] : [])].map((state) => ` [${state}]`).join('');
  if (role === 'prose') return `${value ?? ''}${tags}`;
  const text = value ? `: ${needsQuotes(value) ? JSON.stringify(value) : value}` : '';
  return `${'  '.repeat(depth)}- ${role}${name ? ` ${JSON.stringify(name)}` : ''}${tags}${text}`;
}

export const lineLength = (line: Line, hasRef = line.id !== undefined): number =>
  renderLine(line, hasRef ? LONGEST_REF : undefined).length + 1;

export const linesLength = (lines: Line[]): number => lines.reduce((sum, line) => sum + lineLength(line), 0);

/** The first lines that fit. */
export function fitLines(lines: Line[], maxChars: number): Line[] {
  let used = 0;
  const cut = lines.findIndex((line) => {
    used += lineLength(line);
    return used > maxChars;
  });
  return cut < 0 ? lines : lines.slice(0, cut);
}
