import type { Uri } from '../../core/vocabulary/data';
import type { Vocabulary } from '../../core/vocabulary/vocabulary';
import { scoresOf, type Scores } from './scores';

/** A method's first answer, if it gave one, beside a document's subjects below the coarse concept. */
export interface RefinementTrial {
  coarse: Uri;
  answer?: Uri;
  gold: readonly Uri[];
}

export interface RefinementEvaluation {
  questions: number;
  /** The answer is one of the subjects. */
  perfect: Scores;
  /** It is, or it lies between one of them and the coarse concept. */
  correct: Scores;
}

function ancestorsOf(vocabulary: Vocabulary, uri: Uri): Uri[] {
  const concept = vocabulary.find(uri);
  return concept === undefined
    ? []
    : vocabulary.ancestors(concept).map((ancestor) => vocabulary.uri(ancestor));
}

/** The subjects of an indexed record that lie below a coarse concept: the answers to refining it. */
export function subjectsBelow(vocabulary: Vocabulary, coarse: Uri, subjects: readonly Uri[]): Uri[] {
  return subjects.filter((subject) => ancestorsOf(vocabulary, subject).includes(coarse));
}

/** Precision is over the questions that were answered, and recall over all that have an answer to find. */
export function evaluateRefinements(
  vocabulary: Vocabulary,
  all: readonly RefinementTrial[],
): RefinementEvaluation {
  const trials = all.filter(({ gold }) => gold.length > 0);
  const answered = trials.flatMap(({ answer, ...trial }) =>
    answer === undefined ? [] : { ...trial, answer },
  );
  const perfect = answered.filter(({ answer, gold }) => gold.includes(answer));
  const correct = answered.filter(
    ({ answer, gold, coarse }) =>
      gold.includes(answer) ||
      (ancestorsOf(vocabulary, answer).includes(coarse) &&
        subjectsBelow(vocabulary, answer, gold).length > 0),
  );
  return {
    questions: trials.length,
    perfect: scoresOf(perfect.length, answered.length, trials.length),
    correct: scoresOf(correct.length, answered.length, trials.length),
  };
}
