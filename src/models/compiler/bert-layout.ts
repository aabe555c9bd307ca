// Which of a checkpoint's tensors make up a BERT. The quantiser and the float run both follow this.
import type { Checkpoint } from '../checkpoint/checkpoint';
import type { BertConfig } from './bert-config';

/** A linear map whose outputs are those of its matrices, end to end. Each matrix is [outputs, inputs]. */
export interface Dense {
  parts: { matrix: string; bias: string }[];
  inputs: number;
  /** Of each part. */
  outputs: number;
  /** The LayerNorm whose result it takes, if it takes one. */
  after?: Norm;
}

/** The common prefix of a LayerNorm's `weight` and `bias`. */
export type Norm = string;

export interface Layer {
  queryKeyValue: Dense;
  attended: Dense;
  attendedNorm: Norm;
  widen: Dense;
  narrow: Dense;
  norm: Norm;
}

export interface Head {
  transform: Dense;
  norm: Norm;
  decoder: Dense;
}

export const WORD_EMBEDDING = 'embeddings.word_embeddings.weight';
export const EMBEDDING_NORM: Norm = 'embeddings.LayerNorm';
const HEAD = 'cls.predictions';

function dense(names: string[], inputs: number, outputs: number, after?: Norm): Dense {
  const parts = names.map((name) => ({ matrix: `${name}.weight`, bias: `${name}.bias` }));
  return { parts, inputs, outputs, after };
}

function normBefore(layer: number): Norm {
  return layer === 0 ? EMBEDDING_NORM : `encoder.layer.${layer - 1}.output.LayerNorm`;
}

export function layersOf({ num_hidden_layers, hidden_size: width, intermediate_size }: BertConfig): Layer[] {
  return Array.from({ length: num_hidden_layers }, (_, index) => {
    const layer = `encoder.layer.${index}`;
    const attendedNorm = `${layer}.attention.output.LayerNorm`;
    const projections = ['query', 'key', 'value'].map((name) => `${layer}.attention.self.${name}`);
    return {
      queryKeyValue: dense(projections, width, width, normBefore(index)),
      attended: dense([`${layer}.attention.output.dense`], width, width),
      attendedNorm,
      widen: dense([`${layer}.intermediate.dense`], width, intermediate_size, attendedNorm),
      narrow: dense([`${layer}.output.dense`], intermediate_size, width),
      norm: normBefore(index + 1),
    };
  });
}

export function hasHead(checkpoint: Checkpoint): boolean {
  return checkpoint.has(`${HEAD}.transform.dense.weight`);
}

/** The decoder is usually tied to the word embedding, and a file may then hold either name or both. */
export function headOf(checkpoint: Checkpoint, config: BertConfig): Head {
  const { hidden_size: width, vocab_size: outputs, num_hidden_layers } = config;
  const own = (name: string, tied: string): string => (checkpoint.has(name) ? name : tied);
  const norm = `${HEAD}.transform.LayerNorm`;
  const matrix = own(`${HEAD}.decoder.weight`, WORD_EMBEDDING);
  const bias = own(`${HEAD}.decoder.bias`, `${HEAD}.bias`);
  return {
    transform: dense([`${HEAD}.transform.dense`], width, width, normBefore(num_hidden_layers)),
    norm,
    decoder: { parts: [{ matrix, bias }], inputs: width, outputs, after: norm },
  };
}

/** The first `count` position vectors, each with the first token type's vector added: our inputs have one type. */
export async function readPositions(
  checkpoint: Checkpoint,
  config: BertConfig,
  count: number,
): Promise<Float32Array> {
  const { hidden_size: width, max_position_embeddings: positions, type_vocab_size: types } = config;
  const rows = await checkpoint.rows('embeddings.position_embeddings.weight', [positions, width], 0, count);
  if (types === 0) return rows;
  const type = await checkpoint.rows('embeddings.token_type_embeddings.weight', [types, width], 0, 1);
  return rows.map((value, index) => value + (type[index % width] ?? 0));
}
