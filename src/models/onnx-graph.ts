import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import { WEIGHTS_FILE } from './runtime';
import type { Weight } from './weight-layout';

export const ELEMENT_TYPES = {
  float32: DataType.FLOAT,
  uint8: DataType.UINT8,
  int8: DataType.INT8,
  int32: DataType.INT32,
  int64: DataType.INT64,
};
type ElementType = keyof typeof ELEMENT_TYPES;

/** The name of a tensor in a graph. An empty one skips an optional input. */
export type Value = string;

/** A bare number is an integer. */
type Attributes = Record<string, number | number[] | { float: number }>;

const CONTRIB_DOMAIN = 'com.microsoft';
const CONTRIB_OPERATORS = new Set([
  'BiasGelu',
  'FastGelu',
  'MatMulIntegerToFloat',
  'MatMulNBits',
  'MultiHeadAttention',
]);

function attributeOf(name: string, value: Attributes[string]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function describe(
  name: Value,
  type: ElementType,
  axes?: string[],
): MessageInitShape<typeof ValueInfoProtoSchema> {
  const shape = axes && { dim: axes.map((value) => ({ value: { case: 'dimParam' as const, value } })) };
  return { name, type: { value: { case: 'tensorType', value: { elemType: ELEMENT_TYPES[type], shape } } } };
}

/** Writes an ONNX graph node by node. Large tensors stay in a weights file, which several graphs may share. */
export class OnnxGraph {
  readonly #inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly #initializers: MessageInitShape<typeof TensorProtoSchema>[] = [];

  input(name: string, type: ElementType, axes: string[]): Value {
    this.#inputs.push(describe(name, type, axes));
    return name;
  }

  float(value: number): Value {
    return this.#initializer({ dataType: DataType.FLOAT, floatData: [value] });
  }

  byte(value: number): Value {
    return this.#initializer({ dataType: DataType.UINT8, int32Data: [value] });
  }

  integers(...values: number[]): Value {
    const dims = [BigInt(values.length)];
    return this.#initializer({ dataType: DataType.INT64, dims, int64Data: values.map(BigInt) });
  }

  weight({ type, dims, offset, length }: Weight): Value {
    const place = { location: WEIGHTS_FILE, offset, length };
    return this.#initializer({
      dataType: ELEMENT_TYPES[type],
      dims: dims.map(BigInt),
      dataLocation: DataLocation.EXTERNAL,
      externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
    });
  }

  node(operator: string, inputs: Value[], attributes: Attributes = {}): Value {
    return this.nodeOutputs(1, operator, inputs, attributes)[0] ?? '';
  }

  nodeOutputs(count: number, operator: string, inputs: Value[], attributes: Attributes = {}): Value[] {
    const name = `${operator}_${this.#nodes.length}`;
    const output = Array.from({ length: count }, (_, index) => `${name}_${index}`);
    this.#nodes.push({
      name,
      opType: operator,
      domain: CONTRIB_OPERATORS.has(operator) ? CONTRIB_DOMAIN : '',
      input: inputs,
      output,
      attribute: Object.entries(attributes).map(([key, value]) => attributeOf(key, value)),
    });
    return output;
  }

  /** The graph's bytes, with a float result named `output`, and another named `states` if given. */
  finish(output: Value, states?: Value): Uint8Array<ArrayBuffer> {
    const results = Object.entries({ output, ...(states && { states }) });
    const model = create(ModelProtoSchema, {
      irVersion: 8n,
      producerName: 'sheaf',
      opsetImport: [
        { domain: '', version: 17n },
        { domain: CONTRIB_DOMAIN, version: 1n },
      ],
      graph: {
        name: 'graph',
        input: this.#inputs,
        initializer: this.#initializers,
        node: [
          ...this.#nodes,
          ...results.map(([name, value]) => ({ opType: 'Identity', input: [value], output: [name] })),
        ],
        output: results.map(([name]) => describe(name, 'float32')),
      },
    });
    return toBinary(ModelProtoSchema, model);
  }

  #initializer(tensor: MessageInitShape<typeof TensorProtoSchema>): Value {
    const name = `constant_${this.#initializers.length}`;
    this.#initializers.push({ ...tensor, name });
    return name;
  }
}
