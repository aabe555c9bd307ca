import { at } from '../core/at';
import { chunksOf } from '../core/lists';
import { inParallel } from '../core/parallel';
import type { Encoder } from '../core/ports/inference';
import type { Watch } from '../core/progress';
import { encodeVectors } from './int8-index';

/** Where the vectors of one list of labels, from one encoder, are kept between runs. */
export interface ChunkStore {
  read(chunk: number): Promise<Int8Array | undefined>;
  write(chunk: number, codes: Int8Array): Promise<void>;
}

/** The most work that an interruption loses: a few seconds. */
export const CHUNK_LABELS = 1024;

/** A call to the encoder takes about a tenth of a second, so that other callers get their turn in between. */
const CALL_LABELS = 128;

async function embedChunk(
  labels: string[],
  encoder: Encoder,
  onLabels: (done: number) => void,
): Promise<Int8Array> {
  // Labels of like length go together, since attention pads a batch to its longest.
  const order = [...labels.keys()].sort((a, b) => at(labels, a).length - at(labels, b).length);
  const vectors = new Array<Float32Array>(labels.length);
  let done = 0;
  // Two calls at a time, so that the encoder does not wait for the next.
  await inParallel(
    [...chunksOf(order, CALL_LABELS)],
    async ([rows]) => {
      onLabels(done);
      const found = await encoder.embed(rows.map((row) => at(labels, row)));
      rows.forEach((row, index) => (vectors[row] = at(found, index)));
      done += rows.length;
    },
    2,
  );
  return encodeVectors(vectors, encoder.dimensions);
}

/** The labels' int8 vectors. Chunks that the store has are read, and the others are computed and stored. */
export async function labelVectors(
  labels: readonly string[],
  encoder: Encoder,
  store: ChunkStore,
  { signal, onProgress }: Watch = {},
): Promise<Int8Array> {
  const report = (done: number): void => {
    signal?.throwIfAborted();
    onProgress?.({ done, total: labels.length, unit: 'items' });
  };
  const all = new Int8Array(labels.length * encoder.dimensions);
  for (const [texts, before] of chunksOf(labels, CHUNK_LABELS)) {
    const chunk = before / CHUNK_LABELS;
    let codes = await store.read(chunk);
    if (codes?.length !== texts.length * encoder.dimensions) {
      codes = await embedChunk(texts, encoder, (done) => report(before + done));
      await store.write(chunk, codes);
    }
    all.set(codes, before * encoder.dimensions);
  }
  report(labels.length);
  return all;
}
