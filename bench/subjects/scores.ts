import type { Vocabulary } from '../../src/core/vocabulary/vocabulary';
import { evaluateRefinements, type RefinementTrial } from '../../src/methods/evaluate/refinements';
import type { Scores } from '../../src/methods/evaluate/scores';
import { evaluateSubjects, type SubjectTrial } from '../../src/methods/evaluate/subjects';
import type { Prediction } from './predict';

export const figure = (value: number): string => value.toFixed(3);

export function subjectTrials(predictions: readonly Prediction[]): SubjectTrial[] {
  return predictions.map(({ record, subjects }) => ({
    document: String(record.id),
    suggested: subjects,
    gold: record.subjects,
  }));
}

export function refinementTrials(predictions: readonly Prediction[]): RefinementTrial[] {
  return predictions.flatMap(({ record, refine }) =>
    Object.entries(record.refine).map(([coarse, gold]) => ({ coarse, gold, answer: refine[coarse]?.[0] })),
  );
}

const describe = ({ precision, recall, f1 }: Scores): string =>
  `P ${figure(precision)}  R ${figure(recall)}  F1 ${figure(f1)}`;

/** No lines where the input has no answers. */
export function scoreLines(vocabulary: Vocabulary, predictions: readonly Prediction[]): string[] {
  const atFive = evaluateSubjects(subjectTrials(predictions), 5);
  const atTen = evaluateSubjects(subjectTrials(predictions), 10);
  const { questions, perfect, correct } = evaluateRefinements(vocabulary, refinementTrials(predictions));
  const subjects = [
    `Subjects @5      ${describe(atFive)}  nDCG ${figure(atFive.ndcg)}  (${atFive.documents} documents)`,
    `Subjects @10     ${describe(atTen)}  nDCG ${figure(atTen.ndcg)}`,
    `Calibration @5   error ${figure(atFive.calibrationError)}`,
  ];
  const refine = [
    `Refine, perfect  ${describe(perfect)}  (${questions} questions)`,
    `Refine, correct  ${describe(correct)}`,
  ];
  return [...(atFive.documents > 0 ? subjects : []), ...(questions > 0 ? refine : [])];
}
