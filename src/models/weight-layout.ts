// Where each part of a compiled BERT lies in its file of weights.
import { z } from 'zod';

const count = z.int().nonnegative();

/** `offset` and `length` are in bytes. */
const Weight = z.object({
  type: z.enum(['float32', 'int8', 'uint8']),
  dims: z.array(count),
  offset: count,
  length: count,
});
export type Weight = z.infer<typeof Weight>;

const QuantisedDense = z.object({
  inputs: count,
  outputs: count,
  /** [inputs, outputs], with one scale for each output. */
  codes: Weight,
  scales: Weight,
  bias: Weight,
  /** What the input is multiplied by first. The weights make up for it. */
  damping: Weight.optional(),
});
export type QuantisedDense = z.infer<typeof QuantisedDense>;

const NormWeights = z.object({ gain: Weight, bias: Weight });
export type NormWeights = z.infer<typeof NormWeights>;

/** `codes` is [tokens, width], with one scale for each token. */
const QuantisedEmbedding = z.object({ codes: Weight, scales: Weight, positions: Weight });
export type QuantisedEmbedding = z.infer<typeof QuantisedEmbedding>;

const QuantisedLayer = z.object({
  queryKeyValue: QuantisedDense,
  attended: QuantisedDense,
  attendedNorm: NormWeights,
  widen: QuantisedDense,
  narrow: QuantisedDense,
  norm: NormWeights,
});
export type QuantisedLayer = z.infer<typeof QuantisedLayer>;

const QuantisedHead = z.object({ transform: QuantisedDense, norm: NormWeights, decoder: QuantisedDense });
export type QuantisedHead = z.infer<typeof QuantisedHead>;

export const WeightLayout = z.object({
  width: count,
  heads: count,
  /** Of each LayerNorm. */
  epsilon: z.number(),
  embedding: QuantisedEmbedding,
  embeddingNorm: NormWeights,
  layers: z.array(QuantisedLayer),
  head: QuantisedHead.optional(),
});
export type WeightLayout = z.infer<typeof WeightLayout>;
