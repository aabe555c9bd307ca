// A model gives the same answer alone or in a batch, so its answers are kept on disk between runs.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../../scripts/model-cache';
import { at } from '../../src/core/at';
import { contentHash } from '../../src/core/hash';
import type {
  Encoder,
  MaskedLm,
  MaskFiller,
  PhraseInContext,
  Prediction,
  Prompt,
} from '../../src/core/ports/inference';

/** Predictions are stored to this depth at least, so that methods which look less far share them. */
const STORED_PREDICTIONS = 100;

/** A file of lines `key value;`. One that a crash cut short lacks its semicolon, and is ignored. */
function storedAnswers<Question>(
  model: string,
  answer: (questions: Question[]) => Promise<string[]>,
): (questions: readonly Question[]) => Promise<string[]> {
  const path = join(CACHE, 'answers', `${contentHash(model)}.txt`);
  mkdirSync(join(CACHE, 'answers'), { recursive: true });
  const lines = existsSync(path) ? readFileSync(path, 'latin1').split('\n') : [];
  const known = new Map(
    lines
      .filter((line) => line.endsWith(';'))
      .map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1, -1)]),
  );
  return async (questions) => {
    const keys = questions.map((question) => contentHash(question));
    const unknown = [...keys.keys()].filter((i) => !known.has(at(keys, i)));
    if (unknown.length > 0) {
      const answers = await answer(unknown.map((i) => at(questions, i)));
      unknown.forEach((i, place) => known.set(at(keys, i), at(answers, place)));
      appendFileSync(path, unknown.map((i, place) => `\n${at(keys, i)} ${at(answers, place)};`).join(''));
    }
    return keys.map((key) => known.get(key) ?? '');
  };
}

function storedVectors<Question>(
  model: string,
  answer: (questions: Question[]) => Promise<Float32Array[]>,
): (questions: readonly Question[]) => Promise<Float32Array[]> {
  const stored = storedAnswers(model, async (questions: Question[]) =>
    (await answer(questions)).map((vector) => Buffer.from(vector.slice().buffer).toString('base64')),
  );
  return async (questions) =>
    (await stored(questions)).map(
      (text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
    );
}

export function storedEncoder(encoder: Encoder): Encoder {
  return { ...encoder, embed: storedVectors(encoder.id, (texts: string[]) => encoder.embed(texts)) };
}

export function storedMaskFiller(filler: MaskFiller): MaskFiller {
  const fill = storedAnswers(filler.id, async (prompts: Prompt[]) =>
    (await filler.fill(prompts, STORED_PREDICTIONS)).map((predictions) =>
      Buffer.from(JSON.stringify(predictions.map(({ word, probability }) => [word, probability]))).toString(
        'base64',
      ),
    ),
  );
  const parse = (text: string): Prediction[] =>
    (JSON.parse(Buffer.from(text, 'base64').toString()) as [string, number][]).map(([word, probability]) => ({
      word,
      probability,
    }));
  return {
    id: filler.id,
    fill: async (prompts, count) =>
      count > STORED_PREDICTIONS
        ? filler.fill(prompts, count)
        : (await fill(prompts)).map((text) => parse(text).slice(0, count)),
  };
}

export function storedMaskedLm(model: MaskedLm): MaskedLm {
  const phraseVectors = storedVectors(`${model.id} states`, (phrases: PhraseInContext[]) =>
    model.phraseVectors(phrases),
  );
  return { ...model, ...storedMaskFiller(model), phraseVectors };
}
