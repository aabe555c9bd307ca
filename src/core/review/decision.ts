import type { Proposal } from './proposal';

export type DecisionId = string;
export type BatchId = string;
export type ReviewerId = string;

/** `none` takes an earlier verdict back. */
export type Verdict = 'accept' | 'reject' | 'unsure' | 'none';

/** `bulk` and `imported` verdicts count in exports, but nobody looked at them here. */
export type Origin = 'reviewed' | 'bulk' | 'imported';

/** What a reviewer says about a proposal. */
export interface Judgement {
  proposal: Proposal;
  /** The label that was on screen, so that the decision stays readable without its vocabulary. */
  label: string;
  verdict: Verdict;
  origin: Origin;
  /** What the proposal's kind needs beside a verdict, such as an edited label. */
  payload?: Readonly<Record<string, string>>;
  note?: string;
  /** For an adjudication: the disagreeing decisions that it settles. */
  settles?: DecisionId[];
}

/** An immutable entry in the log. */
export interface Decision extends Judgement {
  id: DecisionId;
  reviewer: ReviewerId;
  /** For people to read. Clocks differ, so order comes from `supersedes` alone. */
  time: string;
  /** The unit of undo. */
  batch: BatchId;
  /** The same reviewer's decisions on the proposal that this one replaces. */
  supersedes: DecisionId[];
}
