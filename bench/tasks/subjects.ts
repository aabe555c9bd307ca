// subjects --vocabulary F --input F [--learn F]… [--language xx] [--method NAME] [--masked-lm NAME|none]
//   [--pass full|quick] [--encoder none] [--output F]
import { parseArgs } from 'node:util';
import { Failure } from '../../src/core/failure';
import { best } from '../../src/core/lists';
import { codePointMap } from '../../src/core/text/code-points';
import { languageOfTag } from '../../src/core/text/language';
import type { Uri } from '../../src/core/vocabulary/data';
import type { Vocabulary } from '../../src/core/vocabulary/vocabulary';
import { presetNamed } from '../../src/methods/presets';
import { writeJsonLines } from '../json-lines';
import { modelsFor } from '../subjects/models';
import { predict, suggesterAfter, type Prediction } from '../subjects/predict';
import { readRecords } from '../subjects/records';
import { scoreLines } from '../subjects/scores';
import { openVocabulary } from '../vocabulary';

const LEAST_SUBJECTS = 10;

/** A line must have ten subjects even where a method finds fewer. The best-linked concepts fill it up. */
function fillersOf(vocabulary: Vocabulary): Uri[] {
  const concepts = [...vocabulary.data.structure.uris.keys()].filter(
    (concept) => !vocabulary.isObsolete(concept),
  );
  return best(concepts, LEAST_SUBJECTS, (concept) => vocabulary.related(concept).length).map((concept) =>
    vocabulary.uri(concept),
  );
}

function filledUp({ subjects, ...prediction }: Prediction, fillers: readonly Uri[]): Prediction {
  const spare = fillers
    .filter((uri) => !subjects.some(({ concept }) => concept === uri))
    .slice(0, Math.max(0, LEAST_SUBJECTS - subjects.length));
  return {
    ...prediction,
    subjects: [...subjects, ...spare.map((concept) => ({ concept, score: 0, evidence: [] }))],
  };
}

function lineOf({ record, subjects, matches, refine }: Prediction): unknown {
  const offsets = codePointMap(record.text);
  const mentions = matches
    .filter(({ field }) => field === 'text')
    .map(({ span, concept }) => ({ ...offsets.toCodePoints(span), concept }));
  return { id: record.id, subjects: subjects.map(({ concept }) => concept), mentions, refine };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      vocabulary: { type: 'string' },
      input: { type: 'string' },
      output: { type: 'string' },
      learn: { type: 'string', multiple: true, default: [] },
      language: { type: 'string', default: 'en' },
      method: { type: 'string' },
      'masked-lm': { type: 'string' },
      encoder: { type: 'string', default: 'default' },
      pass: { type: 'string', default: 'full' },
    },
  });
  const { pass, encoder } = values;
  if (!values.vocabulary || !values.input)
    throw new Failure('missing-option', 'Give --vocabulary FILE and --input FILE.');
  if (pass !== 'full' && pass !== 'quick') throw new Failure('bad-option', '--pass is "full" or "quick".');
  if (encoder !== 'default' && encoder !== 'none')
    throw new Failure('bad-option', '--encoder is "default" or "none".');
  const method = presetNamed(values.method).name;
  const language = languageOfTag(values.language);
  const records = await readRecords(values.input);
  const indexed = (await Promise.all(values.learn.map(readRecords))).flat();
  const vocabulary = await openVocabulary(values.vocabulary);
  if (vocabulary.labelsIn(language).length === 0) {
    const known = vocabulary.data.labels.map((table) => table.language).join(', ');
    throw new Failure(
      'no-labels',
      `${values.vocabulary} has no labels in "${language}". Give --language as one of: ${known}.`,
    );
  }

  const setting = { vocabulary, language, method };
  const models = await modelsFor(setting, values['masked-lm'], encoder !== 'none');
  const suggester = await suggesterAfter({ ...setting, ...models, pass }, method === 'ranker' ? indexed : []);
  const fillers = fillersOf(vocabulary);
  const predictions = (await predict(suggester, records)).map((prediction) => filledUp(prediction, fillers));
  await writeJsonLines(values.output, predictions.map(lineOf));
  // Without --output, standard output is the predictions'.
  for (const line of scoreLines(vocabulary, predictions)) (values.output ? console.log : console.error)(line);
}
