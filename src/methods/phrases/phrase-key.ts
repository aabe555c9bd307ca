import type { Language } from '../../core/text/language';
import { Lexicon, type Word } from '../lexical/lexicon';
import { tokenise, type Token } from '../lexical/tokens';

/** Regular nouns only. It is also right for what is no plural, in the sense that it leaves it alone. */
export function englishSingular(word: string): string {
  if (word.length < 4 || /(ss|us|is|ics|species|series)$/.test(word)) return word;
  return word.replace(/(?<=\w{2})ies$/, 'y').replace(/(?<=ss|x|[cs]h|[^h]o|irus)es$|s$/, '');
}

/** Tells phrases apart by their spelling, as label matching does not, but not by case, hyphens or number. */
export class PhraseKeys {
  readonly lexicon: Lexicon;
  readonly #english: boolean;
  readonly #keys = new WeakMap<Word, string>();

  constructor(language: Language) {
    this.lexicon = new Lexicon(language);
    this.#english = language === 'en';
  }

  tokens(text: string): Token[] {
    return tokenise(text, this.lexicon);
  }

  ofWord(word: Word): string {
    if (!this.#english) return word.base;
    const key = this.#keys.get(word) ?? (word.shape === 'upper' ? word.base : englishSingular(word.folded));
    this.#keys.set(word, key);
    return key;
  }

  ofTokens(tokens: readonly Token[]): string {
    return tokens.map(({ word }) => this.ofWord(word)).join(' ');
  }

  of(phrase: string): string {
    return this.ofTokens(this.tokens(phrase));
  }
}
