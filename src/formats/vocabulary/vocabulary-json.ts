// A stored vocabulary as JSON, for files that carry it from one browser to another.
import type { VocabularyData, VocabularyInfo } from '../../core/vocabulary/data';
import { describeVocabulary, type WholeVocabulary } from '../../core/vocabulary/info';
import { vocabularyData } from './vocabulary-schema';

export function vocabularyToJson(data: VocabularyData): string {
  return JSON.stringify(vocabularyData.encode(data));
}

/** Throws unless the text is the very vocabulary that `info` describes. */
export function vocabularyFromJson(json: string, info: VocabularyInfo): WholeVocabulary {
  const whole = describeVocabulary(vocabularyData.parse(JSON.parse(json)), info);
  if (whole.info.id !== info.id) throw new Error('The vocabulary does not match its id');
  return whole;
}
