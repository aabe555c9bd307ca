import { at } from '../../core/at';
import { Failure } from '../../core/failure';
import { t } from '../../core/messages';
import type { Checkpoint } from '../checkpoint/checkpoint';
import { quantiseInto, rowOf, toByteColumns } from '../vectors';
import type {
  NormWeights,
  QuantisedDense,
  QuantisedEmbedding,
  QuantisedHead,
  QuantisedLayer,
  Weight,
} from '../weight-layout';
import type { BertConfig } from './bert-config';
import { readPositions, WORD_EMBEDDING, type Dense, type Head, type Layer, type Norm } from './bert-layout';

type Numbers = Float32Array | Int8Array | Uint8Array;

/** Tensors start on such a boundary, which other ONNX runtimes need to map the file. */
const ALIGNMENT = 64;

/**
 * A few channels of a LayerNorm have a far larger gain than the rest, and would take up all of a token's int8
 * range. Each is divided by how far it exceeds the median gain.
 */
function excessOf(gain: Float32Array): Float32Array {
  const sizes = gain.map(Math.abs);
  const median = at(sizes.toSorted(), sizes.length >> 1) || 1;
  return sizes.map((size) => Math.max(1, size / median));
}

/** Reads a checkpoint part by part, and appends each to a file of int8 weights. */
export class Quantiser {
  readonly #checkpoint: Checkpoint;
  readonly #config: BertConfig;
  readonly #parts: Blob[] = [];
  #size = 0;

  constructor(checkpoint: Checkpoint, config: BertConfig) {
    this.#checkpoint = checkpoint;
    this.#config = config;
  }

  get file(): Blob {
    return new Blob(this.#parts);
  }

  async embedding(maxTokens: number): Promise<QuantisedEmbedding> {
    const { vocab_size: tokens, hidden_size: width } = this.#config;
    const { codes, scales } = await this.#quantiseRows([WORD_EMBEDDING], [tokens, width]);
    const positions = await readPositions(this.#checkpoint, this.#config, maxTokens);
    return {
      codes: this.#append('int8', [tokens, width], codes),
      scales: this.#append('float32', [tokens, 1], scales),
      positions: this.#append('float32', [maxTokens, width], positions),
    };
  }

  async layer(layer: Layer): Promise<QuantisedLayer> {
    return {
      queryKeyValue: await this.#dense(layer.queryKeyValue),
      attended: await this.#dense(layer.attended),
      attendedNorm: await this.norm(layer.attendedNorm),
      widen: await this.#dense(layer.widen),
      narrow: await this.#dense(layer.narrow),
      norm: await this.norm(layer.norm),
    };
  }

  async head({ transform, norm, decoder }: Head): Promise<QuantisedHead> {
    return {
      transform: await this.#dense(transform),
      norm: await this.norm(norm),
      decoder: await this.#dense(decoder),
    };
  }

  async norm(norm: Norm): Promise<NormWeights> {
    const width = this.#config.hidden_size;
    return {
      gain: this.#append('float32', [width], await this.#checkpoint.vector(`${norm}.weight`, width)),
      bias: this.#append('float32', [width], await this.#checkpoint.vector(`${norm}.bias`, width)),
    };
  }

  async #dense({ parts, inputs, outputs: each, after }: Dense): Promise<QuantisedDense> {
    const outputs = parts.length * each;
    const excess =
      after === undefined ? undefined : excessOf(await this.#checkpoint.vector(`${after}.weight`, inputs));
    const matrices = parts.map(({ matrix }) => matrix);
    const { codes, scales } = await this.#quantiseRows(matrices, [each, inputs], excess);
    const bias = new Float32Array(outputs);
    for (const [index, part] of parts.entries())
      bias.set(await this.#checkpoint.vector(part.bias, each), index * each);
    const damping = excess?.map((factor) => 1 / factor);
    return {
      inputs,
      outputs,
      codes: this.#append('uint8', [inputs, outputs], toByteColumns(codes, inputs)),
      scales: this.#append('float32', [outputs], scales),
      bias: this.#append('float32', [outputs], bias),
      damping: damping && this.#append('float32', [inputs], damping),
    };
  }

  /** The matrices' rows end to end, each with a scale of its own. Columns are first multiplied by `factors`. */
  async #quantiseRows(
    matrices: string[],
    shape: [number, number],
    factors?: Float32Array,
  ): Promise<{ codes: Int8Array; scales: Float32Array }> {
    const width = shape[1];
    const scales = new Float32Array(matrices.length * shape[0]);
    const codes = new Int8Array(scales.length * width);
    let next = 0;
    for (const matrix of matrices) {
      for await (const { rows, values } of this.#checkpoint.blocks(matrix, shape)) {
        for (let row = 0; row < rows; row++, next++) {
          const weights = rowOf(values, row, width);
          if (factors) for (let i = 0; i < width; i++) weights[i] = (weights[i] ?? 0) * (factors[i] ?? 1);
          scales[next] = quantiseInto(codes.subarray(next * width), weights);
        }
      }
      if (!scales.every(Number.isFinite)) {
        throw new Failure('bad-checkpoint', t('model.notNumbers', { matrix }));
      }
    }
    return { codes, scales };
  }

  #append(type: Weight['type'], dims: number[], numbers: Numbers): Weight {
    const weight = { type, dims, offset: this.#size, length: numbers.byteLength };
    const padding = new Uint8Array(-numbers.byteLength & (ALIGNMENT - 1));
    // None of these arrays is shared between threads.
    this.#parts.push(new Blob([numbers as ArrayBufferView<ArrayBuffer>, padding]));
    this.#size += numbers.byteLength + padding.length;
    return weight;
  }
}
