import { Tokenizer as Pipeline } from '@huggingface/tokenizers';
import { z } from 'zod';
import { Failure } from '../core/failure';
import { t } from '../core/messages';
import type { PhraseInContext, Prompt } from '../core/ports/inference';
import { spanOf, type Span } from '../core/text/span';
import type { Sequence } from './batches';

/** The part of a `tokenizer.json` that cuts text into pieces. */
export const TokenizerFile = z.object({
  normalizer: z.looseObject({}).nullable(),
  pre_tokenizer: z.looseObject({}).nullable(),
  model: z.looseObject({}),
});
export type TokenizerFile = z.infer<typeof TokenizerFile>;

/** No piece crosses white space. The limit keeps a text that has none from being tokenised whole. */
const WORD = /\S{1,1000}/gu;

/** What marks a piece as continuing a word (WordPiece) or as starting one (SentencePiece). */
const PIECE_MARK = /^(##|▁)/;

const REMEMBERED_WORDS = 50_000;

/** Turns text into a model's token ids, and knows where in the text each token came from. */
export class Tokenizer {
  readonly #pipeline: Pipeline;
  readonly #maxTokens: number;
  readonly #words = new Map<string, number[]>();

  constructor(file: TokenizerFile, maxTokens: number) {
    // With no added tokens, a "[MASK]" or "[SEP]" in someone's text is cut up like any other word.
    this.#pipeline = new Pipeline({ ...file, added_tokens: [], post_processor: null, decoder: null }, {});
    this.#maxTokens = maxTokens;
  }

  token(id: number): string {
    return this.#pipeline.id_to_token(id) ?? '[UNK]';
  }

  /** The text is cut at the model's length. */
  sequence(text: string): Sequence {
    return { ids: this.#framed(this.#ids(text, this.#maxTokens - 2)) };
  }

  /** The span of each token of `sequence(text)`, without the first and the last, which are special. */
  spans(text: string): Span[] {
    const spans: Span[] = [];
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (spans.length >= this.#maxTokens - 2) break;
      const lengths = this.#wordIds(word).map((id) => this.token(id).replace(PIECE_MARK, '').length);
      // Where normalising changed the word's length, each piece stands for all of the word.
      const aligned = lengths.reduce((sum, length) => sum + length, 0) === word.length;
      let start = index;
      for (const length of lengths) {
        spans.push(aligned ? spanOf(start, (start += length)) : spanOf(index, index + word.length));
      }
    }
    return spans.slice(0, this.#maxTokens - 2);
  }

  /** A prompt that is too long loses the words farthest from its gap. */
  prompt(prompt: Prompt): Sequence {
    const { ids, first } = this.#around([this.#special('[MASK]', '<mask>')], prompt);
    return { ids, gap: first };
  }

  /** Asks for the states of the phrase's tokens. A phrase that has none stands as an unknown word. */
  phrase(context: PhraseInContext): Sequence {
    const own = this.#ids(context.phrase, this.#maxTokens - 2);
    if (own.length === 0) own.push(this.#special('[UNK]', '<unk>'));
    const { ids, first } = this.#around(own, context);
    return { ids, states: own.map((_, place) => first + place) };
  }

  #around(middle: number[], { before, after }: Prompt): { ids: number[]; first: number } {
    const room = this.#maxTokens - 2 - middle.length;
    const left = this.#ids(before, Infinity);
    const right = this.#ids(after, Math.max(room - left.length, room >> 1));
    const kept = left.slice(Math.max(0, left.length + right.length - room));
    return { ids: this.#framed([...kept, ...middle, ...right]), first: kept.length + 1 };
  }

  #framed(ids: number[]): number[] {
    return [this.#special('[CLS]', '<s>'), ...ids, this.#special('[SEP]', '</s>')];
  }

  /** Special tokens have other ids in each vocabulary, and other names in SentencePiece's. */
  #special(name: string, otherName: string): number {
    const id = this.#pipeline.token_to_id(name) ?? this.#pipeline.token_to_id(otherName);
    if (id !== undefined) return id;
    throw new Failure('bad-tokenizer', t('model.missingToken', { name }));
  }

  #ids(text: string, limit: number): number[] {
    const ids: number[] = [];
    for (const [word] of text.matchAll(WORD)) {
      if (ids.push(...this.#wordIds(word)) >= limit) break;
    }
    return ids.slice(0, limit);
  }

  #wordIds(word: string): number[] {
    const known = this.#words.get(word);
    if (known) return known;
    if (this.#words.size >= REMEMBERED_WORDS) this.#words.clear();
    const { ids } = this.#pipeline.encode(word);
    this.#words.set(word, ids);
    return ids;
  }
}
