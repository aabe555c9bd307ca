import { applyKeywordDecisions, type KeywordChange } from '../review/keyword-decision';
import {
  proposalKey,
  type MentionProposal,
  type ProposalKey,
  type SubjectProposal,
} from '../review/proposal';
import { isOfKind, type State } from '../review/state';
import { findQuote, type Quote } from '../text/quote';
import type { Span } from '../text/span';
import type { Uri } from '../vocabulary/data';
import type { Document, Revision } from './document';

export interface PlacedMention extends State<MentionProposal> {
  quote: Quote;
  /** Its place in the current revision; undefined when a correction took its words away. */
  span: Span | undefined;
}

/** A document with one reviewer's standing verdicts: what is reviewed, exported and learned from. */
export interface AnnotatedDocument {
  /** Its `subjects` are as the keyword check left them. Its `keywords` are the record's own still. */
  document: Document;
  keywordChanges: KeywordChange[];
  revision: Revision;
  subjects: State<SubjectProposal>[];
  mentions: PlacedMention[];
  finished: boolean;
}

/** `states` are the document's own, and those of its keywords across the project. */
export function annotate(
  document: Document,
  revision: Revision,
  states: readonly State[],
  quotes: ReadonlyMap<ProposalKey, Quote>,
): AnnotatedDocument {
  const standing = states.filter(({ verdict }) => verdict !== 'none');
  const mentions = standing.filter(isOfKind('mention')).flatMap((state) => {
    const quote = quotes.get(proposalKey(state.proposal));
    if (!quote) return [];
    const { span, revision: markedIn } = state.proposal;
    return {
      ...state,
      quote,
      span: markedIn === revision.id ? span : findQuote(revision.text, quote, span.start),
    };
  });
  const { subjects, changes } = applyKeywordDecisions(document, standing.filter(isOfKind('keyword')));
  return {
    document: { ...document, subjects },
    keywordChanges: changes,
    revision,
    subjects: standing.filter(isOfKind('subject')),
    mentions,
    finished: standing.filter(isOfKind('finished')).some(({ verdict }) => verdict === 'accept'),
  };
}

/** The concepts that need no suggesting: the record has them, or they have a verdict. */
export function settledConcepts({ document, subjects }: AnnotatedDocument): Set<Uri> {
  return new Set(
    [...document.subjects, ...subjects.map(({ proposal }) => proposal)].map(({ concept }) => concept),
  );
}

/** A document's subjects as they now stand: the record's own unless rejected, then those accepted. */
export function finalSubjects({ document, subjects }: AnnotatedDocument): { concept: Uri; label: string }[] {
  const labels = new Map(document.subjects.map(({ concept, label }) => [concept, label]));
  for (const { proposal, verdict, label } of subjects) {
    if (verdict === 'reject') labels.delete(proposal.concept);
    if (verdict === 'accept') labels.set(proposal.concept, label);
  }
  return Array.from(labels, ([concept, label]) => ({ concept, label }));
}
