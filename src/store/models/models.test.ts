import { expect, it } from 'vitest';
import { countVectorChunks, deleteVocabularyVectors, vectorChunks } from './label-vectors';
import { getModel, readModel, removeModel, saveModel } from './models';

const modelOf = (id, weights = new Blob([id])) => ({
  manifest: { id, name: id },
  files: { 'weights.bin': weights },
});
const storeVectors = (...keys) =>
  Promise.all(keys.map((key) => vectorChunks(key).write(0, new Int8Array(4))));

it('never hands out another model than the one asked for', async () => {
  await saveModel('masked-lm', modelOf('first'));
  await saveModel('masked-lm', modelOf('second'));
  expect(await readModel('masked-lm', 'first')).toBeUndefined();
  expect(await (await readModel('masked-lm', 'second')).files['weights.bin'].text()).toBe('second');
});

it('keeps the earlier model when a new one cannot be stored', async () => {
  await saveModel('masked-lm', modelOf('kept'));
  await expect(
    saveModel(
      'masked-lm',
      modelOf('unstorable', () => undefined),
    ),
  ).rejects.toThrow('could not store');
  expect(await (await readModel('masked-lm', 'kept')).files['weights.bin'].text()).toBe('kept');
});

it('frees label vectors with their encoder or their vocabulary, and no others', async () => {
  const keys = [
    ['e', 'v', 'en'],
    ['e2', 'v', 'en'],
    ['e2', 'v2', 'fr'],
  ];
  const counts = () => Promise.all(keys.map(countVectorChunks));
  await storeVectors(...keys);
  await saveModel('encoder', modelOf('e'));
  await saveModel('encoder', modelOf('e'));
  expect(await counts()).toEqual([1, 1, 1]);
  await removeModel('encoder');
  expect(await getModel('encoder')).toBeUndefined();
  expect(await counts()).toEqual([0, 1, 1]);
  await deleteVocabularyVectors('v');
  expect(await counts()).toEqual([0, 0, 1]);
});
