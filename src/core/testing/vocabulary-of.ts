import { VocabularyBuilder } from '../vocabulary/builder';
import { Vocabulary } from '../vocabulary/vocabulary';

export const uriOf = (name) => `https://example.org/${encodeURIComponent(name)}`;

/**
 * A small vocabulary from `{ maize: { broader: ['cereals'], alt: ['corn'], fr: ['maïs'] } }`.
 * A key is the English preferred label; under a language code the first label is the preferred one.
 */
export function vocabularyDataOf(concepts) {
  const builder = new VocabularyBuilder();
  for (const [name, details] of Object.entries(concepts)) {
    const { broader = [], related = [], alt = [], ...languages } = details;
    const uri = uriOf(name);
    builder.addConcept(uri);
    for (const parent of broader) builder.addBroader(uri, uriOf(parent));
    for (const other of related) builder.addRelated(uri, uriOf(other));
    for (const [language, labels] of Object.entries({ en: [name, ...alt], ...languages })) {
      labels.forEach((text, index) =>
        builder.addLabel(uri, index ? 'alternative' : 'preferred', text, language),
      );
    }
  }
  return builder.build();
}

export const vocabularyOf = (concepts) => new Vocabulary(vocabularyDataOf(concepts));
