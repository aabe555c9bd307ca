import { expect, it } from 'vitest';
import { uriOf, vocabularyOf } from '../testing/vocabulary-of';
import { judgeType, readyTypes, typeByHierarchy, typesAmong } from './entity-types';

const vocabulary = vocabularyOf({
  animals: { fr: ['animaux'] },
  goats: { broader: ['animals'] },
  pests: { broader: ['animals'] },
  locusts: { broader: ['pests'] },
  markets: {},
});

it('gives a concept the type of its nearest branch', () => {
  const typeOf = typeByHierarchy(readyTypes(vocabulary, 'en'), vocabulary);
  expect(['goats', 'pests', 'locusts', 'markets', 'unknown'].map((name) => typeOf(uriOf(name)))).toEqual([
    'animal',
    'pest',
    'pest',
    undefined,
    undefined,
  ]);
});

it('reads types back from the log in their order, without those that were removed', () => {
  const [crop, ...others] = readyTypes(vocabulary, 'fr');
  const log = [judgeType(crop, 'reject'), ...others.map((type) => judgeType(type, 'accept'))];
  expect(typesAmong(log.reverse())).toEqual(others);
  expect(others[1].branches).toEqual([{ concept: uriOf('animals'), label: 'animaux' }]);
});
