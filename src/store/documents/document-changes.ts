import { Dexie, type IndexableType, type IntervalTree, type IntervalTreeNode } from 'dexie';
import type { DocumentId } from '../../core/documents/document';
import { work } from '../databases';
import { NO_DOCUMENT } from '../tables';

/** Where the document stands in the primary key of each table that says what a document's subjects are. */
const DOCUMENT_IN_KEY = { documents: 1, states: 2 };

function rangesOf(tree: IntervalTree | null | undefined): IntervalTreeNode[] {
  return tree && 'from' in tree ? [...rangesOf(tree.l), tree, ...rangesOf(tree.r)] : [];
}

function partOf(key: IndexableType, place: number): unknown {
  return Array.isArray(key) ? key[place] : undefined;
}

/**
 * Calls back when any tab or worker changes a document or a verdict on it, in whichever project. A change to many
 * at once is reported without a document.
 */
export function onDocumentChange(listener: (document?: DocumentId) => void): void {
  Dexie.on('storagemutated', (parts) => {
    for (const [table, place] of Object.entries(DOCUMENT_IN_KEY)) {
      const ranges = parts[`idb://${work.name}/${table}/`];
      for (const { from, to } of rangesOf(ranges)) {
        const document = partOf(from, place);
        const single =
          typeof document === 'string' && document === partOf(to, place) && document !== NO_DOCUMENT;
        listener(single ? document : undefined);
      }
    }
  });
}
