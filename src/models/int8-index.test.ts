import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dot } from '../methods/learn/vectors';
import { encodeVectors, Int8Index } from './int8-index';
import { CHUNK_LABELS, labelVectors } from './label-vectors';
import { largestPlaces, unitMean } from './vectors';

const dimensions = 50;
const vectorOf = (seed) =>
  unitMean(
    Float32Array.from({ length: dimensions }, (_, i) => Math.sin((seed + 1) * (i + 1) ** 1.5)),
    dimensions,
  );
const vectorsOf = (first, count) => Array.from({ length: count }, (_, i) => vectorOf(first + i));

it('finds the neighbours that comparing every row finds', async () => {
  const [rows, queries] = [vectorsOf(0, 501), vectorsOf(1000, 40)];
  const index = new Int8Index(encodeVectors(rows, dimensions), dimensions);
  const compared = queries.map((query) =>
    rows
      .map((_, row) => ({ row, similarity: index.similarity(row, query) }))
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, 5),
  );
  expect(await index.nearest(queries, 5)).toEqual(compared);
  expect(index.similarity(7, queries[0])).toBeCloseTo(dot(rows[7], queries[0]), 2);
  expect(dot(index.vector(7), rows[7])).toBeCloseTo(1, 3);
});

it.each([0, 2])('gives all of %i rows when asked for more', async (size) => {
  const index = new Int8Index(encodeVectors(vectorsOf(0, size), dimensions), dimensions);
  expect((await index.nearest([vectorOf(0)], 10))[0]).toHaveLength(size);
});

it('picks the largest values as a full sort does', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { size: 'large' }), fc.nat(12), (values, count) => {
      const sorted = [...values.keys()].sort((a, b) => values[b] - values[a]);
      expect(largestPlaces(Float32Array.from(values), count)).toEqual(sorted.slice(0, count));
    }),
  );
});

it('resumes an interrupted build from its stored chunks', async () => {
  const labels = Array.from({ length: 2 * CHUNK_LABELS + 10 }, (_, i) => String((i * 7919) % 3001));
  const chunks = new Map();
  const store = {
    read: async (chunk) => chunks.get(chunk),
    write: async (chunk, codes) => void chunks.set(chunk, codes),
  };
  let embedded = 0;
  const embed = async (texts) => {
    embedded += texts.length;
    return texts.map((text) => vectorOf(Number(text)));
  };

  const stop = new AbortController();
  const onProgress = ({ done }) => done > CHUNK_LABELS && stop.abort();
  await expect(
    labelVectors(labels, { dimensions, embed }, store, { signal: stop.signal, onProgress }),
  ).rejects.toThrow(/aborted/);
  embedded = 0;
  const codes = await labelVectors(labels, { dimensions, embed }, store);
  expect(embedded).toBe(labels.length - CHUNK_LABELS);
  expect(codes).toEqual(encodeVectors(await embed(labels), dimensions));
});
