import type { Watch } from '../../core/progress';
import type { ModelSource } from '../catalogue';
import { COMPILER_VERSION, type CompiledModel, type ModelFiles, type Precision } from '../compiled-model';
import { modelId } from '../model-hash';
import { openGraph, type Network } from '../network';
import { answerProbes, compareAnswers, type Answers } from '../probes';
import { WEIGHTS_FILE, type Runtime } from '../runtime';
import { Tokenizer } from '../tokenizer';
import type { WeightLayout } from '../weight-layout';
import { bertGraph } from './bert-graph';
import { EMBEDDING_NORM, headOf, layersOf } from './bert-layout';
import { readCheckpointFolder, type Folder } from './checkpoint-folder';
import { FloatRun } from './float-run';
import { Quantiser } from './quantise';

/** Attention's memory grows with the square of the length. */
const MAX_TOKENS = 512;

/**
 * Compiles a BERT checkpoint to quantised ONNX. Models differ in their outliers, so the int8 graph is then
 * checked against a float run of this very checkpoint, and gives way to the weight-only graph if they disagree.
 */
export async function compileModel(
  source: ModelSource,
  folder: Folder,
  runtime: Runtime,
  { signal, onProgress }: Watch = {},
): Promise<CompiledModel> {
  const { config, tokenizer: tokenizerFile, checkpoint } = await readCheckpointFolder(folder, source);
  const { name, kind, multilingual = false } = source;
  const maxTokens = Math.min(source.maxTokens ?? MAX_TOKENS, config.max_position_embeddings);
  const shape = { kind, dimensions: config.hidden_size };
  const tokenizer = new Tokenizer(tokenizerFile, maxTokens);

  let done = 0;
  const advance = (step: 'compile' | 'check'): void => {
    signal?.throwIfAborted();
    onProgress?.({ done: done++, total: 2 * config.num_hidden_layers + 2, unit: 'items', step });
  };

  advance('compile');
  const quantiser = new Quantiser(checkpoint, config);
  const bert: WeightLayout = {
    width: config.hidden_size,
    heads: config.num_attention_heads,
    epsilon: config.layer_norm_eps,
    embedding: await quantiser.embedding(maxTokens),
    embeddingNorm: await quantiser.norm(EMBEDDING_NORM),
    layers: [],
  };
  for (const layer of layersOf(config)) {
    bert.layers.push(await quantiser.layer(layer));
    advance('compile');
  }
  if (kind === 'masked-lm') bert.head = await quantiser.head(headOf(checkpoint, config));
  const files: ModelFiles = {
    [WEIGHTS_FILE]: quantiser.file,
    'layout.json': new Blob([JSON.stringify(bert)]),
    'int8.onnx': new Blob([bertGraph(bert, 'int8')]),
    'weight-only.onnx': new Blob([bertGraph(bert, 'weight-only')]),
    'tokenizer.json': new Blob([JSON.stringify(tokenizerFile)]),
  };

  advance('check');
  const answersOf = (network: Network): Promise<Answers> =>
    answerProbes(network, tokenizer, shape).finally(() => network.release());
  const knownAnswers = await answersOf(new FloatRun(checkpoint, config, runtime, () => advance('check')));
  const check = async (precision: Precision) => ({
    precision,
    ...compareAnswers(kind, knownAnswers, await answersOf(await openGraph(files, precision, runtime))),
  });
  const int8 = await check('int8');
  const { precision, agreement } = int8.agrees ? int8 : await check('weight-only');
  advance('check');

  const id = await modelId(files, precision);
  const sizes = Object.fromEntries(Object.entries(files).map(([file, { size }]) => [file, size]));
  const facts = { id, name, ...shape, multilingual, maxTokens, precision, agreement, sizes, knownAnswers };
  return { manifest: { compiler: COMPILER_VERSION, ...facts }, files };
}
