import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edited, mergeDocuments } from './document-merge';

const keywords = fc.shuffledSubarray(['maize', 'rice', 'soil']);
const language = fc.constantFrom('en', 'fr', 'ar');
const change = fc.record(
  { revision: fc.constantFrom('a', 'b', 'c'), language, keywords },
  { requiredKeys: [] },
);
const imported = fc.record({ language, keywords, sourceId: fc.constantFrom(undefined, '1', '2') });
const document = fc
  .tuple(imported, fc.array(change, { maxLength: 3 }))
  .map(([record, changes]) =>
    changes.reduce(edited, { id: 'a', revision: 'a', title: '', subjects: [], ...record }),
  );

it('merges records alike in any order and grouping, and when repeated', () => {
  fc.assert(
    fc.property(document, document, document, (a, b, c) => {
      const merged = mergeDocuments(mergeDocuments(a, b), c);
      expect(mergeDocuments(c, mergeDocuments(b, a))).toEqual(merged);
      expect(mergeDocuments(mergeDocuments(c, b), a)).toEqual(merged);
      expect(mergeDocuments(merged, b)).toEqual(merged);
    }),
  );
});

it('prefers a record to every earlier form of itself', () => {
  fc.assert(
    fc.property(document, fc.array(change), (earlier, changes) => {
      const later = changes.reduce(edited, earlier);
      expect(mergeDocuments(earlier, later)).toEqual(later);
    }),
  );
});
