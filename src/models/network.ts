import { at } from '../core/at';
import { batchesOf, inputsOf, wantedPlaces, type Sequence } from './batches';
import type { ModelFiles, Precision } from './compiled-model';
import { fitsKernels, openKernelBert } from './kernels/kernel-bert';
import { WEIGHTS_FILE, type Runtime } from './runtime';
import { WeightLayout } from './weight-layout';

export interface Network {
  /**
   * Hands each sequence's output to `take`, so that large outputs never pile up. An encoder's output is a row
   * for each token; a masked LM's is the logits at the gap, or a row for each of the wanted states.
   */
  run<T>(sequences: readonly Sequence[], take: (output: Float32Array) => T): Promise<T[]>;
  release(): Promise<void>;
}

function inBatches(
  forward: (batch: Sequence[]) => Float32Array | Promise<Float32Array>,
  release: Network['release'],
): Network {
  return {
    async run<T>(sequences: readonly Sequence[], take: (output: Float32Array) => T) {
      const results = new Array<T>(sequences.length);
      for (const places of batchesOf(sequences)) {
        const batch = places.map((place) => at(sequences, place));
        const output = await forward(batch);
        const rows = batch.map((sequence) => (wantedPlaces(sequence) ?? sequence.ids).length);
        const width = output.length / rows.reduce((sum, count) => sum + count);
        let next = 0;
        for (const [index, place] of places.entries()) {
          results[place] = take(output.subarray(next, (next += at(rows, index) * width)));
        }
      }
      return results;
    },
    release,
  };
}

export async function openGraph(files: ModelFiles, precision: Precision, runtime: Runtime): Promise<Network> {
  const session = await runtime.open(
    new Uint8Array(await files[`${precision}.onnx`].arrayBuffer()),
    new Uint8Array(await files[WEIGHTS_FILE].arrayBuffer()),
  );
  return inBatches(
    (batch) => session.run(inputsOf(batch), at(batch, 0).states ? 'states' : 'output'),
    () => session.release(),
  );
}

/** The int8 graph's arithmetic without ONNX Runtime, unless the model's sizes rule that out. */
export async function openKernels(
  files: ModelFiles,
  pause = (): void => undefined,
): Promise<Network | undefined> {
  const layout = WeightLayout.parse(JSON.parse(await files['layout.json'].text()));
  if (!fitsKernels(layout)) return undefined;
  return inBatches(await openKernelBert(files[WEIGHTS_FILE], layout, pause), () => Promise.resolve());
}
