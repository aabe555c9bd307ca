// What a team has decided to propose to a vocabulary's keepers, one entry for each proposal.
import type { Reviewer } from '../../core/review/reviewer';
import type { State } from '../../core/review/state';
import type { Language } from '../../core/text/language';
import type { Uri } from '../../core/vocabulary/data';
import type { Ballot } from '../../methods/agreement/ballots';

export const SUBMITTED_KINDS = ['label', 'flag', 'concept', 'parent'] as const;

export type EntryKind = 'synonym' | 'variant' | 'translation' | 'flag' | 'concept' | 'parent';

/** `related` is a rejection: the label names something near, but not the same. */
export type Outcome = 'accepted' | 'related' | 'rejected' | 'unsure' | 'disputed';

export interface Entry {
  kind: EntryKind;
  outcome: Outcome;
  /** A new concept has none until it is accepted. */
  concept?: Uri;
  /** The proposed or flagged label. A proposed parent has none. */
  wording?: { text: string; language: Language };
  parent?: Uri;
  definition?: string;
  /** Of a label, the method that found it; of a new concept, its definition's. */
  source?: string;
  note?: string;
  /** Set for a new concept that was looked for in some branches only, and so may exist in others. */
  inSliceOnly?: boolean;
  reviewers: Reviewer[];
}

function outcomeOf({ verdict, payload }: State): Outcome {
  if (verdict === 'accept') return 'accepted';
  return verdict !== 'reject' ? 'unsure' : payload?.choice === 'related' ? 'related' : 'rejected';
}

function contentOf(
  { proposal }: Ballot,
  { payload = {} }: State,
): Omit<Entry, 'outcome' | 'reviewers'> | undefined {
  const { choice, label, uri, parent, definition, source, checked } = payload;
  if (proposal.kind === 'parent')
    return { kind: 'parent', concept: proposal.concept, parent: proposal.parent, source };
  if (proposal.kind !== 'label' && proposal.kind !== 'flag' && proposal.kind !== 'concept') return undefined;
  const wording = { text: label ?? proposal.text, language: proposal.language };
  if (proposal.kind === 'concept')
    return {
      kind: 'concept',
      concept: uri,
      wording,
      parent,
      definition,
      source,
      inSliceOnly: checked === 'slice',
    };
  const kind =
    proposal.kind === 'flag' ? 'flag' : choice === 'variant' || choice === 'translation' ? choice : 'synonym';
  return { kind, concept: proposal.concept, wording, source };
}

/** Reviewers who differ leave a proposal disputed until it is adjudicated. */
export function entriesOf(ballots: readonly Ballot[], team: readonly Reviewer[]): Entry[] {
  return ballots.flatMap((ballot) => {
    const votes = ballot.votes.flatMap(({ state, ...vote }) => (state ? { ...vote, state } : []));
    const standing =
      ballot.ruling ?? votes.find(({ state }) => state.verdict === 'accept')?.state ?? votes[0]?.state;
    const content = standing && contentOf(ballot, standing);
    if (!content) return [];
    const disputed = !ballot.ruling && new Set(votes.map(({ stance }) => stance)).size > 1;
    const notes = [ballot.ruling, ...votes.map(({ state }) => state)].flatMap((state) => state?.note ?? []);
    return {
      ...content,
      outcome: disputed ? 'disputed' : outcomeOf(standing),
      note: [...new Set(notes)].join(' / ') || undefined,
      reviewers: team.filter(({ id }) => votes.some(({ reviewer }) => reviewer === id)),
    };
  });
}
