import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contains, spanOf, textOf } from '../../../core/text/span';
import { blocksOf } from './segments';

it('keeps the text whole, and lays each mark over just its span', () => {
  const text = 'soil water balance\n'.repeat(400);
  const mark = fc.tuple(fc.nat(text.length - 1), fc.integer({ min: 1, max: 900 }));
  fc.assert(
    fc.property(fc.array(mark), (pairs) => {
      const marks = pairs.map(([start, length], index) => ({
        item: String(index),
        span: spanOf(start, Math.min(text.length, start + length)),
        look: 'suggested',
      }));
      const blocks = blocksOf(text, marks);
      expect(blocks).toHaveLength(3);
      expect(
        blocks
          .flat()
          .map(({ span }) => textOf(text, span))
          .join(''),
      ).toBe(text);
      for (const { span, items } of blocks.flat()) {
        expect(items.toSorted()).toEqual(
          marks
            .filter((over) => contains(over.span, span))
            .map(({ item }) => item)
            .sort(),
        );
      }
    }),
  );
});
