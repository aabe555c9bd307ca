import { at } from '../../core/at';
import { countBelow } from '../../core/lists';
import { foldText } from '../../core/text/fold-text';
import { NO_LANGUAGE, type Language } from '../../core/text/language';
import { labelAt, type Label, type Vocabulary } from '../../core/vocabulary/vocabulary';

const NONE = -1;

/** Every loaded label of the concepts in use, by its folded text. */
export class LabelIndex {
  readonly vocabulary: Vocabulary;
  /** Rows are counted on through all tables. Those with one text form a chain, from the last backwards. */
  readonly #lastRow = new Map<string, number>();
  readonly #previousRow: number[] = [];
  readonly #tableStarts: number[] = [];

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    for (const { texts } of vocabulary.data.labels) {
      this.#tableStarts.push(this.#previousRow.length);
      for (const text of texts) {
        const folded = foldText(text);
        this.#lastRow.set(folded, this.#previousRow.push(this.#lastRow.get(folded) ?? NONE) - 1);
      }
    }
  }

  labelsOf(folded: string): Label[] {
    const labels = [];
    for (let row = this.#lastRow.get(folded) ?? NONE; row !== NONE; row = at(this.#previousRow, row)) {
      const table = countBelow(this.#tableStarts, row + 1) - 1;
      labels.push(labelAt(at(this.vocabulary.data.labels, table), row - at(this.#tableStarts, table)));
    }
    return labels.filter(({ concept }) => !this.vocabulary.isObsolete(concept)).reverse();
  }
}

export function isIn(language: Language): (label: Label) => boolean {
  return (label) => label.language === language || label.language === NO_LANGUAGE;
}
