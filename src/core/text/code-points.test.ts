import fc from 'fast-check';
import { expect, it } from 'vitest';
import { codePointMap } from './code-points';
import { spanOf } from './span';

it('counts as Array.from does, both ways', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', '🌽', '\r\n', 'ق', '𠮷') });
  fc.assert(
    fc.property(piece, piece, piece, (before, words, after) => {
      const map = codePointMap(before + words + after);
      const span = spanOf(before.length, before.length + words.length);
      const range = { start: [...before].length, end: [...(before + words)].length };
      expect(map.toCodePoints(span)).toEqual(range);
      expect(map.toSpan(range)).toEqual(span);
    }),
  );
});
