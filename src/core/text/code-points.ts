import { countBelow } from '../lists';
import { spanOf, type Span } from './span';

/** A span counted in Unicode code points, as W3C Web Annotation and Python count. */
export interface CodePointRange {
  start: number;
  end: number;
}

export interface CodePointMap {
  toCodePoints(span: Span): CodePointRange;
  toSpan(range: CodePointRange): Span;
}

/** Converts a text's offsets both ways. Only characters that take two code units make them differ. */
export function codePointMap(text: string): CodePointMap {
  const units = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), (match) => match.index);
  const points = units.map((unit, before) => unit - before);
  const toPoint = (unit: number): number => unit - countBelow(units, unit);
  const toUnit = (point: number): number => point + countBelow(points, point);
  return {
    toCodePoints: ({ start, end }) => ({ start: toPoint(start), end: toPoint(end) }),
    toSpan: ({ start, end }) => spanOf(toUnit(start), toUnit(end)),
  };
}
