import { describe, expect, it } from 'vitest';
import { uriOf } from '../../core/testing/vocabulary-of';
import { textOf } from '../../core/text/span';
import { createSuggester } from '../suggester';
import { farm, nameOf, names, scriptedFiller, suggestionOf, wordEncoder } from '../testing/farm';

const content = { title: 'A survey', text: 'It rained. Production doubled on these farms. We thank them.' };

/** With no sentence, the model has nothing to say. */
const answering = (...words) => scriptedFiller((before) => (before.startsWith('This text') ? [] : words));

const suggester = (method, maskFiller) =>
  createSuggester({ vocabulary: farm, language: 'en', method, maskFiller, ...wordEncoder() });
const refine = (method, maskFiller) => suggester(method, maskFiller).refine(content, uriOf('production'));
const clozeOf = ({ evidence }) => evidence.find(({ kind }) => kind === 'cloze');

describe('the published method', () => {
  it('asks about each relevant sentence, or about the whole text in the ablation', async () => {
    const [bySentence, holistic] = [answering('milk'), answering('milk')];
    await refine('agriannotator', bySentence);
    await refine('agriannotator-holistic', holistic);
    expect(bySentence.asked).toEqual([
      { before: 'Production doubled on these farms. This text is about ', after: ' production.' },
    ]);
    expect(holistic.asked).toEqual([
      { before: `${content.text} This text is about `, after: ' production.' },
    ]);
  });

  it.each([
    ['milk', 'milk production', { kind: 'exact', label: 'milk production' }],
    ['dairy', 'milk production', { kind: 'mila', label: 'milk production' }],
    ['forage', 'feed production', { kind: 'lexlog', path: ['forage production', 'feed production'] }],
  ])('maps %j to %j', async (word, concept, mapping) => {
    const [first] = await refine('agriannotator', answering('the', '##s', word));
    expect(nameOf(first.concept)).toBe(concept);
    expect(clozeOf(first)).toMatchObject({
      word,
      phrase: `${word} production`,
      mapping,
      predictions: [{ word }],
    });
    expect(textOf(content.text, clozeOf(first).sentence.span)).toBe('Production doubled on these farms');
  });

  it('maps only labels in the ablation with exact mapping', async () => {
    expect(await refine('agriannotator-exact', answering('dairy', 'forage'))).toEqual([]);
  });

  it("maps by the masked LM's own predictions in that ablation", async () => {
    const filler = scriptedFiller((before) => {
      if (before.includes('This text')) return ['cheese'];
      return /^(cheese|milk) /.test(before) ? ['cows'] : ['other'];
    });
    const [first] = await refine('agriannotator-lm-mapping', filler);
    expect(clozeOf(first).mapping).toMatchObject({ kind: 'masked-lm', label: 'milk production' });
  });

  it('chooses the most specific concept of a subgraph, where the score would choose a broad one', async () => {
    const [first, ...others] = await refine('agriannotator', answering('animal', 'milk'));
    expect([nameOf(first.concept), others]).toEqual(['milk production', []]);
    expect(clozeOf(first).subgraph).toEqual([
      { concept: uriOf('production'), mapped: false },
      { concept: uriOf('animal production'), broader: uriOf('production'), mapped: true },
      { concept: uriOf('milk production'), broader: uriOf('animal production'), mapped: true },
    ]);
    expect(names(await refine('agriannotator-by-score', answering('animal', 'milk')))).toEqual([
      'animal production',
    ]);
  });
});

describe('cloze in the ranker', () => {
  it('gives several answers for one sentence, and raises each', async () => {
    const [without, withCloze] = [await refine('ranker'), await refine('ranker', answering('milk', 'crop'))];
    for (const name of ['milk production', 'crop production']) {
      expect(clozeOf(suggestionOf(withCloze, name)).mapping.kind).toBe('exact');
      expect(suggestionOf(withCloze, name).score).toBeGreaterThan(suggestionOf(without, name).score);
    }
  });

  it('reaches a label that needs two words, in any inflection', async () => {
    const found = await refine('ranker', answering('goats', 'milking'));
    expect(clozeOf(suggestionOf(found, 'goat milk production')).mapping.label).toBe('goat milk production');
  });

  it('refines a broad subject by itself, within a budget of prompts', async () => {
    const filler = answering('milk');
    const text = 'Production rose. Production fell again. '.repeat(100);
    const { subjects } = await suggester('ranker', filler).suggest({ title: 'Production', text });
    expect(clozeOf(suggestionOf(subjects, 'milk production')).coarse).toBe(uriOf('production'));
    expect(filler.asked.length).toBeLessThanOrEqual(8);
  });
});
