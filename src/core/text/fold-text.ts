/** Accents, Arabic vowel marks and hamzas (once decomposed), tatweel, and invisible formatting characters. */
const IGNORED = /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0640|\p{Cf}/gu;

const SAME_LETTER: Readonly<Record<string, string>> = {
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ς: 'σ',
  '’': "'",
  ٱ: 'ا',
  ى: 'ي',
  ة: 'ه',
};
const VARIANT_LETTERS = new RegExp(`[${Object.keys(SAME_LETTER).join('')}]`, 'g');

/** Most labels are ASCII words with single spaces, and every label is folded when search is indexed. */
const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/** The form in which typed words are compared: no case, accents or ligatures, and single spaces. */
export function foldText(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(VARIANT_LETTERS, (letter) => SAME_LETTER[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}
