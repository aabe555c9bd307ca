// The steps in which the int8 graph and the weight-only graph differ.
import { ELEMENT_TYPES, type OnnxGraph, type Value } from '../onnx-graph';
import type { Precision } from '../compiled-model';
import { AFTER_GELU, BYTE_ZERO, SIGNED } from '../vectors';
import type { QuantisedDense, WeightLayout } from '../weight-layout';

export interface Arithmetic {
  /** The product of `x` and the weights, without the bias. `gelu` says that `x` came out of GELU. */
  multiply(graph: OnnxGraph, x: Value, dense: QuantisedDense, gelu: boolean): Value;
  /** Each of the three is [batch, length, width], and so is the result. `mask` is 0 at padding and 1 elsewhere. */
  attend(graph: OnnxGraph, queryKeyValue: Value[], layout: WeightLayout, mask: Value): Value;
  gelu(graph: OnnxGraph, x: Value, bias: Value): Value;
  normalise(graph: OnnxGraph, x: Value, gain: Value, bias: Value, epsilon: number): Value;
}

/**
 * Each token is scaled by itself. The usual export has one scale for a whole tensor, which lets one token's
 * outlier round the others away, and makes a result depend on the rest of its batch.
 */
const int8: Arithmetic = {
  multiply(graph, x, { codes, scales }, gelu) {
    const { leastRange, step, zero } = gelu ? AFTER_GELU : SIGNED;
    const largest = graph.node('ReduceMax', [gelu ? x : graph.node('Abs', [x])], { axes: [-1] });
    const range = graph.node('Max', [largest, graph.float(leastRange)]);
    const [stepValue, zeroValue] = [graph.float(step), graph.byte(zero)];
    const bytes = graph.node('QuantizeLinear', [graph.node('Div', [x, range]), stepValue, zeroValue]);
    const product = graph.node('MatMulIntegerToFloat', [
      bytes,
      graph.weight(codes),
      stepValue,
      graph.weight(scales),
      zeroValue,
      graph.byte(BYTE_ZERO),
    ]);
    return graph.node('Mul', [product, range]);
  },

  attend: (graph, queryKeyValue, { heads }, mask) =>
    graph.node('MultiHeadAttention', [...queryKeyValue, '', mask], {
      num_heads: heads,
    }),

  // The tanh form takes half the time, and is off by far less than a step of the rounding that follows.
  gelu: (graph, x, bias) => graph.node('FastGelu', [x, bias]),

  // Spelled out, since the fused operator has no SIMD in WebAssembly and takes three times as long.
  normalise(graph, x, gain, bias, epsilon) {
    const mean = (values: Value): Value => graph.node('ReduceMean', [values], { axes: [-1] });
    const centred = graph.node('Sub', [x, mean(x)]);
    const variance = graph.node('Add', [mean(graph.node('Mul', [centred, centred])), graph.float(epsilon)]);
    const scaled = graph.node('Mul', [centred, graph.node('Reciprocal', [graph.node('Sqrt', [variance])])]);
    return graph.node('Add', [graph.node('Mul', [scaled, gain]), bias]);
  },
};

/** `MatMulNBits` wants each output's weights in blocks of a power of two. */
const BLOCK = 128;

/** Added to the attention scores, it leaves padding no share. */
function paddingPenalty(graph: OnnxGraph, mask: Value): Value {
  const padding = graph.node('Sub', [
    graph.float(1),
    graph.node('Cast', [mask], { to: ELEMENT_TYPES.float32 }),
  ]);
  return graph.node('Reshape', [
    graph.node('Mul', [padding, graph.float(-10_000)]),
    graph.integers(0, 1, 1, -1),
  ]);
}

const weightOnly: Arithmetic = {
  // The weights are rearranged once, when the runtime folds constants on loading.
  multiply(graph, x, { codes, scales, inputs, outputs }) {
    const blocks = Math.ceil(inputs / BLOCK);
    const rows = graph.node('Transpose', [graph.weight(codes)]);
    const padding = blocks * BLOCK - inputs;
    const padded = padding
      ? graph.node('Pad', [rows, graph.integers(0, 0, 0, padding), graph.byte(BYTE_ZERO)])
      : rows;
    const blockCodes = graph.node('Reshape', [padded, graph.integers(outputs, blocks, BLOCK)]);
    const column = graph.weight({ ...scales, dims: [outputs, 1] });
    const blockScales = graph.node('Expand', [column, graph.integers(outputs, blocks)]);
    const layout = { K: inputs, N: outputs, bits: 8, block_size: BLOCK };
    return graph.node('MatMulNBits', [x, blockCodes, blockScales], layout);
  },

  // Spelled out, since WebGPU's fused attention has given wrong results, without an error, from 32 tokens up.
  attend(graph, [query = '', key = '', value = ''], { heads, width }, mask) {
    const byHead = (x: Value, perm: number[]): Value =>
      graph.node('Transpose', [graph.node('Reshape', [x, graph.integers(0, 0, heads, width / heads)])], {
        perm,
      });
    const scaled = graph.node('Mul', [query, graph.float(Math.sqrt(heads / width))]);
    const scores = graph.node('MatMul', [byHead(scaled, [0, 2, 1, 3]), byHead(key, [0, 2, 3, 1])]);
    const masked = graph.node('Add', [scores, paddingPenalty(graph, mask)]);
    const mixed = graph.node('MatMul', [graph.node('Softmax', [masked]), byHead(value, [0, 2, 1, 3])]);
    const byToken = graph.node('Transpose', [mixed], { perm: [0, 2, 1, 3] });
    return graph.node('Reshape', [byToken, graph.integers(0, 0, width)]);
  },

  gelu: (graph, x, bias) => graph.node('BiasGelu', [x, bias]),

  normalise: (graph, x, gain, bias, epsilon) =>
    graph.node('LayerNormalization', [x, gain, bias], { epsilon: { float: epsilon } }),
};

export const ARITHMETIC: Readonly<Record<Precision, Arithmetic>> = { int8, 'weight-only': weightOnly };
