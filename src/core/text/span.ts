/** A position in a string in UTF-16 code units, as JavaScript and the DOM count. Formats convert at the edge. */
export type Offset = number & { readonly unit: 'utf-16' };

/** From `start` up to, but not including, `end`. */
export interface Span {
  readonly start: Offset;
  readonly end: Offset;
}

export function spanOf(start: number, end: number): Span {
  return { start: start as Offset, end: end as Offset };
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Reading order; of two spans that start together, the longer comes first. */
export function compareSpans(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}
