import type { Precision } from '../compiled-model';
import { ELEMENT_TYPES, OnnxGraph, type Value } from '../onnx-graph';
import type { NormWeights, QuantisedDense, WeightLayout } from '../weight-layout';
import { ARITHMETIC } from './arithmetic';

/**
 * A BERT over the inputs that batches.ts makes. Without a head the output is every token's state. With one it is
 * the logits at each of the `gaps`, and the states there are a second result.
 */
export function bertGraph(bert: WeightLayout, precision: Precision): Uint8Array<ArrayBuffer> {
  const graph = new OnnxGraph();
  const arithmetic = ARITHMETIC[precision];

  const multiply = (x: Value, dense: QuantisedDense, gelu = false): Value => {
    const damped = dense.damping ? graph.node('Mul', [x, graph.weight(dense.damping)]) : x;
    return arithmetic.multiply(graph, damped, dense, gelu);
  };
  const linear = (x: Value, dense: QuantisedDense, gelu = false): Value =>
    graph.node('Add', [multiply(x, dense, gelu), graph.weight(dense.bias)]);
  const linearGelu = (x: Value, dense: QuantisedDense): Value =>
    arithmetic.gelu(graph, multiply(x, dense), graph.weight(dense.bias));
  const normalise = (x: Value, { gain, bias }: NormWeights): Value =>
    arithmetic.normalise(graph, x, graph.weight(gain), graph.weight(bias), bert.epsilon);

  const perToken = (name: string): Value => graph.input(name, 'int32', ['one', 'tokens']);
  const perSlot = (name: string): Value => graph.input(name, 'int32', ['sequences', 'longest']);
  const [ids, positions, tokens] = [perToken('ids'), perToken('positions'), perToken('tokens')];
  const [slots, mask] = [perSlot('slots'), perSlot('mask')];
  const gaps = bert.head && graph.input('gaps', 'int32', ['one', 'gaps']);
  const pick = (x: Value, rows: Value, width = bert.width): Value =>
    graph.node('Gather', [graph.node('Reshape', [x, graph.integers(-1, width)]), rows]);
  const attend = (projections: Value): Value => {
    const apart = graph.nodeOutputs(3, 'Split', [pick(projections, slots, 3 * bert.width)], {
      axis: 2,
    });
    return pick(arithmetic.attend(graph, apart, bert, mask), tokens);
  };

  const codes = graph.node('Gather', [graph.weight(bert.embedding.codes), ids]);
  const scales = graph.node('Gather', [graph.weight(bert.embedding.scales), ids]);
  const words = graph.node('Mul', [graph.node('Cast', [codes], { to: ELEMENT_TYPES.float32 }), scales]);
  const placed = graph.node('Add', [
    words,
    graph.node('Gather', [graph.weight(bert.embedding.positions), positions]),
  ]);
  let x = normalise(placed, bert.embeddingNorm);

  for (const layer of bert.layers) {
    let context = attend(linear(x, layer.queryKeyValue));
    // After the last attention no token looks at another, so only the gaps go on.
    if (gaps && layer === bert.layers.at(-1)) [x, context] = [pick(x, gaps), pick(context, gaps)];
    x = normalise(graph.node('Add', [x, linear(context, layer.attended)]), layer.attendedNorm);
    x = normalise(graph.node('Add', [x, linear(linearGelu(x, layer.widen), layer.narrow, true)]), layer.norm);
  }

  if (!bert.head) return graph.finish(x);
  const { transform, norm, decoder } = bert.head;
  return graph.finish(linear(normalise(linearGelu(x, transform), norm), decoder), x);
}
