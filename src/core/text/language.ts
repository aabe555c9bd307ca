/** A primary language subtag in lower case, such as `fr`. */
export type Language = string;

/** The language of a label that states none. Such labels count in every language. */
export const NO_LANGUAGE: Language = 'und';

/** `fr-FR` and `fr_FR` are both `fr`. */
export function languageOfTag(tag: string): Language {
  return tag.trim().toLowerCase().split(/[-_]/, 1)[0] || NO_LANGUAGE;
}
