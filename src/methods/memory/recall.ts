import { at } from '../../core/at';
import type { RevisionId } from '../../core/documents/document';
import { sparseDots } from '../learn/sparse';
import type { LearnedDocument } from './learned';
import type { Profile } from './profile';

export interface Recalled {
  document: LearnedDocument;
  /** From 0 to 1. */
  similarity: number;
}

/** Beyond this many, documents are too unlike to matter, and the cost of a suggestion stops growing. */
const MAX_RECALLED = 1000;

/** The learned documents, the most similar first. A document is never recalled for itself. */
export function recall(
  documents: readonly LearnedDocument[],
  profile: Profile,
  revision: RevisionId,
): Recalled[] {
  const others = documents.filter((document) => document.revision !== revision);
  const similarities = sparseDots(
    profile.vector,
    others.map((document) => document.profile.vector),
  );
  const least = similarities.toSorted().at(-MAX_RECALLED) ?? 0;
  return others
    .flatMap((document, i) =>
      at(similarities, i) >= least ? { document, similarity: Math.min(1, at(similarities, i)) } : [],
    )
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_RECALLED);
}
