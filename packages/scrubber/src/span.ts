/** `text.slice(start, end)` is the finding. */
export interface Span<Kind extends string = string> {
  kind: Kind;
  start: number;
  end: number;
}

export const spanOf = <Kind extends string>(kind: Kind, start: number, length: number): Span<Kind> => ({
  kind,
  start,
  end: start + length,
});

/** Sorts spans and joins those that overlap. Of two that start together, the one given first names the result. */
export function mergeSpans<S extends Span>(spans: readonly S[]): S[] {
  const merged: S[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}

/** The spans must be sorted and apart. */
export function replaceSpans<S extends Span>(text: string, spans: readonly S[], replace: (span: S) => string): string {
  let result = '';
  let from = 0;
  for (const span of spans) {
    result += text.slice(from, span.start) + replace(span);
    from = span.end;
  }
  return result + text.slice(from);
}
