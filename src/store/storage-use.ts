// What takes up the browser's storage. The browser gives only a total, so these sizes are reckoned.
import type { VocabularyInfo } from '../core/vocabulary/data';
import { results } from './tables';

/** A URI, a name and a few links; a label of two or three words. */
const BYTES = { concept: 70, label: 30 };

const SAMPLED_RESULTS = 20;

export function bytesOfLabels(count: number): number {
  return count * BYTES.label;
}

export function bytesOfVocabulary({ concepts, languages }: VocabularyInfo): number {
  return concepts * BYTES.concept + bytesOfLabels(Object.values(languages).reduce((sum, n) => sum + n, 0));
}

export async function bytesOfResults(): Promise<number> {
  const [count, sample] = await Promise.all([results.count(), results.limit(SAMPLED_RESULTS).toArray()]);
  return count && (count * JSON.stringify(sample).length) / sample.length;
}
