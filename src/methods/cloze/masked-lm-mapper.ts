import { at } from '../../core/at';
import { best } from '../../core/lists';
import { memoByValue } from '../../core/memo';
import type { MaskFiller } from '../../core/ports/inference';
import { sparseDots, sparseVectorOf, type SparseVector } from '../learn/sparse';
import type { Matcher } from '../lexical/matcher';
import type { Mapper } from './mapping';

const PREDICTIONS = 50;

/** Every label costs a prompt, so a huge branch is cut to the concepts nearest its top. */
const MAX_LABELS = 2000;

/** An ablation: a phrase goes to the label for which the masked LM predicts the most similar words. */
export function maskedLmMapper(filler: MaskFiller, { vocabulary, language }: Matcher): Mapper {
  const describe = async (phrases: readonly string[]): Promise<SparseVector[]> => {
    const filled = await filler.fill(
      phrases.map((phrase) => ({ before: `${phrase} is about `, after: '.' })),
      PREDICTIONS,
    );
    return filled.map((predictions) =>
      sparseVectorOf([predictions.map(({ word, probability }) => [word, Math.sqrt(probability)])]),
    );
  };
  const describeBranch = memoByValue(async (coarse: number) => {
    const labels = vocabulary
      .descendants(coarse)
      .slice(0, MAX_LABELS)
      .flatMap((concept) => vocabulary.labels(concept, language).slice(0, 1));
    return { labels, vectors: await describe(labels.map(({ text }) => text)) };
  });
  return async (phrases, { coarse }) => {
    const { labels, vectors } = await describeBranch(coarse);
    return (await describe(phrases)).map((vector) => {
      const similarities = sparseDots(vector, vectors);
      const [place] = best(labels.keys(), 1, (i) => at(similarities, i));
      if (place === undefined) return undefined;
      const { concept, text } = at(labels, place);
      return { concept, mapping: { kind: 'masked-lm', label: text, similarity: at(similarities, place) } };
    });
  };
}
