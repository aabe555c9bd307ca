import { keywordKey } from '../../core/review/keyword-decision';
import type { Language } from '../../core/text/language';

export interface KeywordUse {
  spelling: string;
  language: Language;
  count: number;
}

/** A distinct keyword of a collection. */
export interface TalliedKeyword {
  key: string;
  /** Each way it is written, in each language of record, the commonest first. */
  uses: KeywordUse[];
  /** The numbers of the records that have it. */
  records: number[];
}

export class KeywordTally {
  readonly #keywords = new Map<string, TalliedKeyword>();

  add(record: number, keywords: readonly string[], language: Language): void {
    for (const spelling of keywords) {
      const key = keywordKey(spelling);
      const tallied = this.#keywords.get(key) ?? { key, uses: [], records: [] };
      if (!key || tallied.records.at(-1) === record) continue;
      this.#keywords.set(key, tallied);
      tallied.records.push(record);
      const use = tallied.uses.find((other) => other.spelling === spelling && other.language === language);
      if (use) use.count++;
      else tallied.uses.push({ spelling, language, count: 1 });
    }
  }

  /** The most used first, since deciding those does the most good. */
  keywords(): TalliedKeyword[] {
    const all = [...this.#keywords.values()];
    for (const { uses } of all) uses.sort((a, b) => b.count - a.count);
    return all.sort((a, b) => b.records.length - a.records.length || (a.key < b.key ? -1 : 1));
  }
}
