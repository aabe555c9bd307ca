// learning --vocabulary F --learn F… [--output F]: what learning costs, beside Annif's training, and how it grows.
import { serialize } from 'node:v8';
import { parseArgs } from 'node:util';
import { at } from '../../src/core/at';
import { Failure } from '../../src/core/failure';
import { memoryCache } from '../../src/core/ports/cache';
import { learn } from '../../src/methods/memory/learn';
import type { Example } from '../../src/methods/memory/learned';
import { createSuggester } from '../../src/methods/suggester';
import { annifTrainingSeconds } from '../baselines/annif';
import { writeJsonLines } from '../json-lines';
import { examplesOf, readRecords } from '../subjects/records';
import { openVocabulary } from '../vocabulary';

const LARGE_COLLECTION = 12_000;
const SUGGESTED = 50;

/** Processor time, which other work on the machine hardly changes. */
async function timed<T>(task: () => Promise<T>): Promise<[T, number]> {
  const start = process.cpuUsage();
  const result = await task();
  const { user, system } = process.cpuUsage(start);
  return [result, Math.round((user + system) / 1000) / 1000];
}

/** Copies of the examples, each with a title of its own so that none comes from the cache. */
function repeated(examples: readonly Example[], count: number): Example[] {
  return Array.from({ length: count }, (_, place) => {
    const example = at(examples, place % examples.length);
    return { ...example, id: String(place), title: `${example.title} ${place}` };
  });
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      vocabulary: { type: 'string' },
      learn: { type: 'string', multiple: true, default: [] },
      output: { type: 'string' },
    },
  });
  const records = (await Promise.all(values.learn.map(readRecords))).flat();
  if (!values.vocabulary || records.length === 0)
    throw new Failure('missing-option', 'Give --vocabulary FILE and --learn FILE.');
  const setting = { vocabulary: await openVocabulary(values.vocabulary), language: 'en' };
  // Building the matcher is part of opening a vocabulary, as loading one is for Annif.
  await learn({ ...setting, examples: examplesOf(records.slice(0, 1)) });

  const rows: unknown[] = [];
  for (const documents of [records.length, LARGE_COLLECTION]) {
    const lesson = { ...setting, examples: repeated(examplesOf(records), documents), cache: memoryCache() };
    const [, fromText] = await timed(() => learn(lesson));
    const [learned, fromStored] = await timed(() => learn(lesson));
    const [, oneDecision] = await timed(() =>
      learn({ ...lesson, examples: lesson.examples.slice(0, 1), previous: learned }),
    );
    const suggester = createSuggester({ ...setting, learned });
    const [, suggesting] = await timed(async () => {
      for (const example of lesson.examples.slice(0, SUGGESTED)) await suggester.suggest(example);
    });
    rows.push({
      documents,
      cpuSeconds: {
        fromText,
        fromStored,
        oneDecision,
        oneSuggestion: Number((suggesting / SUGGESTED).toFixed(3)),
      },
      learnedBytes: serialize(learned).length,
      peakProcessBytes: process.resourceUsage().maxRSS * 1024,
    });
  }
  rows.push({
    documents: records.length,
    cpuSeconds: { annif: await annifTrainingSeconds(setting.vocabulary, records) },
  });
  await writeJsonLines(values.output, rows);
}
