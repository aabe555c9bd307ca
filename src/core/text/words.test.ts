import { expect, it } from 'vitest';
import { spanOf, textOf } from './span';
import { occurrencesOf, trimSpan } from './words';

it.each([
  ['barley, ', 'barley'],
  [' acid  soil.\n', 'acid  soil'],
  ['(maize', 'maize'],
  ['soil organic carbon (SOC),', 'soil organic carbon (SOC)'],
  ['pH < 5 & 30%', 'pH < 5 & 30%'],
  ['\u200fالقمح، ', 'القمح'],
  [' , ', undefined],
])('trims the selection %j', (text, expected) => {
  const span = trimSpan(text, spanOf(0, text.length));
  expect(span && textOf(text, span)).toBe(expected);
});

it('finds whole words in any case and spacing', () => {
  const text = 'Wild rice, wild\nrice, bewild rice, wild rices, C++ (a) 稻米田';
  const found = (words) => occurrencesOf(text, words).map((span) => textOf(text, span));
  expect(found('wild rice')).toEqual(['Wild rice', 'wild\nrice']);
  expect(found('C++ (a)')).toEqual(['C++ (a)']);
  expect(found('米')).toEqual(['米']);
});
