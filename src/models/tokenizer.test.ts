import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textOf } from '../core/text/span';
import { wordPieceTokenizer } from './compiler/word-piece';
import { Tokenizer } from './tokenizer';

const TOKENS = 'rice [SEP] [UNK] ##s [MASK] [CLS] [ ] , mask sep mais soil'.split(' ');
const tokenizerOf = (tokens, config = {}) => new Tokenizer(wordPieceTokenizer(tokens.join('\n'), config), 9);
const tokenizer = tokenizerOf(TOKENS);
const spelled = ({ ids }) => ids.map((id) => tokenizer.token(id)).join(' ');

it("keeps a special token's name in someone's text as text", () => {
  const sequence = tokenizer.prompt({ before: '[MASK]', after: '[SEP]' });
  expect(spelled(sequence)).toBe('[CLS] [ mask ] [MASK] [ sep ] [SEP]');
  expect(sequence.gap).toBe(4);
});

it('cuts a long text, and still closes it', () => {
  expect(spelled(tokenizer.sequence('soils '.repeat(50)))).toBe(
    '[CLS] soil ##s soil ##s soil ##s soil [SEP]',
  );
});

it('keeps the words nearest to the gap of a long prompt', () => {
  const [rice, soil] = ['rice '.repeat(50), 'soil '.repeat(50)];
  const cut = (before, after) => spelled(tokenizer.prompt({ before, after }));
  expect(cut(`${rice} mais`, 'soil')).toBe('[CLS] rice rice rice rice mais [MASK] soil [SEP]');
  expect(cut('rice', `mais ${soil}`)).toBe('[CLS] rice [MASK] mais soil soil soil soil [SEP]');
  expect(cut(rice, soil)).toBe('[CLS] rice rice rice [MASK] soil soil soil [SEP]');
});

it('places each piece in the text', () => {
  const text = '🌽  SOILS,\r\nmaïs mai\u0308s';
  expect(tokenizer.spans(text).map((span) => textOf(text, span))).toEqual([
    '🌽',
    'SOIL',
    'S',
    ',',
    'maïs',
    'mai\u0308s',
  ]);
});

it('gives any text one span inside it for each token', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.constantFrom(...TOKENS, ' '), fc.string({ unit: 'grapheme' }))),
      (parts) => {
        const text = parts.join('');
        const spans = tokenizer.spans(text);
        expect(spans).toHaveLength(tokenizer.sequence(text).ids.length - 2);
        expect(spans.filter(({ start, end }) => start >= end || end > text.length)).toEqual([]);
      },
    ),
  );
});

it('tells a cased vocabulary when the configuration does not say', () => {
  const cased = [...TOKENS, 'Rice'];
  expect(tokenizerOf(cased).sequence('Rice').ids[1]).toBe(cased.indexOf('Rice'));
  expect(tokenizerOf(cased, { do_lower_case: true }).sequence('Rice').ids[1]).toBe(cased.indexOf('rice'));
});

it.each(['\r', '\r\n', ' \n'])(
  'reads a vocabulary whose lines end in %j, with empty lines after it',
  (end) => {
    expect(wordPieceTokenizer(TOKENS.join(end) + end + end, {})).toEqual(
      wordPieceTokenizer(TOKENS.join('\n'), {}),
    );
  },
);
