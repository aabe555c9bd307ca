import type { DocumentId } from '../documents/document';
import type { Uri } from '../vocabulary/data';
import type { Judgement, Verdict } from './decision';

interface Named {
  concept: Uri;
  label: string;
}

export function judgeSubject(document: DocumentId, { concept, label }: Named, verdict: Verdict): Judgement {
  return { proposal: { kind: 'subject', document, concept }, label, verdict, origin: 'reviewed' };
}

/** Puts a finer subject in the place of a broad one. */
export function narrowing(document: DocumentId, broad: Named, finer: Named): Judgement[] {
  const replaced = { ...judgeSubject(document, broad, 'reject'), payload: { narrowedTo: finer.concept } };
  return [judgeSubject(document, finer, 'accept'), replaced];
}
