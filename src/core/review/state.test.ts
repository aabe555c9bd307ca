import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stateOf } from './state';

const proposal = { kind: 'subject', document: 'd', concept: 'maize' };
const decision = (id, verdict, ...supersedes) => ({
  id,
  proposal,
  label: 'maize',
  verdict,
  origin: 'reviewed',
  supersedes,
});

it('folds to the same state in any order, with any repeats', () => {
  const log = [
    decision('c', 'accept'),
    decision('a', 'reject', 'c'),
    decision('b', 'none', 'a'),
    decision('d', 'accept', 'b'),
  ];
  const shuffled = fc.shuffledSubarray([...log, ...log], { minLength: 2 * log.length });
  fc.assert(
    fc.property(
      shuffled,
      (merged) => void expect(stateOf(merged)).toMatchObject({ verdict: 'accept', heads: ['d'] }),
    ),
  );
});

it('picks no winner between two verdicts that did not see each other', () => {
  const split = [decision('a', 'accept'), decision('b', 'reject')];
  expect(stateOf(split)).toMatchObject({ verdict: 'unsure', heads: ['a', 'b'] });
  expect(stateOf([...split, decision('c', 'reject', 'a', 'b')])).toMatchObject({ verdict: 'reject' });
});
