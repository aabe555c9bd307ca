import type { RevisionId } from '../documents/document';
import type { Uri } from '../vocabulary/data';

export interface Scored {
  concept: Uri;
  score: number;
}

/** A document's best subjects from the pass over a whole collection, without their evidence. */
export interface Shortlist {
  revision: RevisionId;
  /** A hash of the vocabulary, the models and the learning behind it. */
  madeBy: string;
  subjects: Scored[];
}

const FIRST = 5;

/** The share of the first five suggestions that can be expected to be right. */
export function confidenceOf({ subjects }: Shortlist): number {
  return subjects.slice(0, FIRST).reduce((sum, { score }) => sum + score, 0) / FIRST;
}
