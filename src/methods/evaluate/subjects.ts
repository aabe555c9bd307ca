import { at } from '../../core/at';
import type { DocumentId } from '../../core/documents/document';
import { append, best, sumOf } from '../../core/lists';
import type { Uri } from '../../core/vocabulary/data';
import { scoresOf, type Scores } from './scores';

/** What a method suggested for a document, best first, beside the subjects that an indexer gave it. */
export interface SubjectTrial {
  document: DocumentId;
  suggested: readonly { concept: Uri; score: number }[];
  gold: readonly Uri[];
}

export interface Fault {
  concept: Uri;
  documents: DocumentId[];
}

export interface SubjectEvaluation extends Scores {
  /** Those with no subjects to compare with are left out. */
  documents: number;
  ndcg: number;
  /** All the suggestions that score at least the threshold, pooled over the documents; thresholds ascend. */
  curve: (Scores & { threshold: number; suggested: number })[];
  /** The mean gap between a score and the share of such suggestions that were right: 0 is perfect. */
  calibrationError: number;
  /** The commonest faults in the first `k`. */
  missed: Fault[];
  wronglySuggested: Fault[];
}

const CURVE_STEPS = 50;
const CALIBRATION_BINS = 10;
const LISTED_FAULTS = 20;

interface Outcome {
  score: number;
  right: boolean;
}

const countRight = (outcomes: readonly Outcome[]): number => sumOf(outcomes, ({ right }) => Number(right));
const gain = (rank: number): number => 1 / Math.log2(rank + 2);

function curveOf(outcomes: readonly Outcome[], gold: number): SubjectEvaluation['curve'] {
  return Array.from({ length: CURVE_STEPS }, (_, step) => {
    const threshold = step / CURVE_STEPS;
    const kept = outcomes.filter(({ score }) => score >= threshold);
    return { threshold, suggested: kept.length, ...scoresOf(countRight(kept), kept.length, gold) };
  }).filter(({ suggested }) => suggested > 0);
}

function calibrationErrorOf(outcomes: readonly Outcome[]): number {
  const bins = new Map<number, Outcome[]>();
  for (const outcome of outcomes) append(bins, Math.floor(outcome.score * CALIBRATION_BINS), outcome);
  return (
    sumOf(bins.values(), (bin) => Math.abs(sumOf(bin, ({ score }) => score) - countRight(bin))) /
    (outcomes.length || 1)
  );
}

function commonest(faults: Map<Uri, DocumentId[]>): Fault[] {
  return best(faults, LISTED_FAULTS, ([, documents]) => documents.length).map(([concept, documents]) => ({
    concept,
    documents,
  }));
}

/** Precision, recall, F1 and nDCG are those of each document's first `k` suggestions, averaged. */
export function evaluateSubjects(all: readonly SubjectTrial[], k = 5): SubjectEvaluation {
  const missed = new Map<Uri, DocumentId[]>();
  const wrong = new Map<Uri, DocumentId[]>();
  const trials = all
    .filter((trial) => trial.gold.length > 0)
    .map(({ document, suggested, gold: listed }) => {
      const gold = new Set(listed);
      const top = suggested.slice(0, k).map(({ concept }) => concept);
      for (const concept of gold) if (!top.includes(concept)) append(missed, concept, document);
      for (const concept of top) if (!gold.has(concept)) append(wrong, concept, document);
      const outcomes = suggested.map(({ concept, score }) => ({ score, right: gold.has(concept) }));
      const ideal = sumOf(Array(Math.min(k, gold.size)).keys(), gain);
      const ndcg = sumOf(top.keys(), (rank) => (at(outcomes, rank).right ? gain(rank) : 0)) / ideal;
      return {
        outcomes,
        gold: gold.size,
        ndcg,
        ...scoresOf(countRight(outcomes.slice(0, k)), top.length, gold.size),
      };
    });
  const mean = (measure: keyof Scores | 'ndcg'): number =>
    sumOf(trials, (trial) => trial[measure]) / (trials.length || 1);
  return {
    documents: trials.length,
    precision: mean('precision'),
    recall: mean('recall'),
    f1: mean('f1'),
    ndcg: mean('ndcg'),
    curve: curveOf(
      trials.flatMap(({ outcomes }) => outcomes),
      sumOf(trials, ({ gold }) => gold),
    ),
    calibrationError: calibrationErrorOf(trials.flatMap(({ outcomes }) => outcomes.slice(0, k))),
    missed: commonest(missed),
    wronglySuggested: commonest(wrong),
  };
}
