const STEPS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];
const MONTH_MS = 30 * 86_400_000;

export function when(time: number | string): string {
  const date = new Date(time);
  const ahead = date.getTime() - Date.now();
  if (Math.abs(ahead) > MONTH_MS) return date.toLocaleDateString('en', { dateStyle: 'medium' });
  const [unit, size] = STEPS.find(([, ms]) => Math.abs(ahead) >= ms) ?? [];
  return unit && size ? new Intl.RelativeTimeFormat('en').format(Math.round(ahead / size), unit) : 'just now';
}

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
