// The keyword check of `--input F` (repeatable; lines with `keywords`) against `--vocabulary F`, and its time.
// `--distinct N` fills the collection up to N keywords with phrases of the texts, which are mostly unknown
// and so take the longest.
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { Failure } from '../../src/core/failure';
import { keywordKey } from '../../src/core/review/keyword-decision';
import { FINDINGS, KeywordChecker } from '../../src/methods/keywords/keyword-checker';
import { KeywordTally } from '../../src/methods/keywords/keyword-tally';
import { readJsonLines, writeJsonLines } from '../json-lines';
import { openVocabulary } from '../vocabulary';

const recordSchema = z.object({ text: z.string().default(''), keywords: z.array(z.string()).default([]) });

function fillUp(records: z.infer<typeof recordSchema>[], distinct: number): void {
  const seen = new Set(records.flatMap(({ keywords }) => keywords.map(keywordKey)));
  for (const { text, keywords } of records) {
    for (const phrase of text.match(/\p{L}{4,}( \p{L}{4,}){0,2}/gu) ?? []) {
      if (seen.size >= distinct) return;
      seen.add(keywordKey(phrase));
      keywords.push(phrase);
    }
  }
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = {
    vocabulary: text,
    input: { ...text, multiple: true },
    language: text,
    distinct: text,
    output: text,
  } as const;
  const { vocabulary: path, input, language = 'en', distinct, output } = parseArgs({ args, options }).values;
  if (!path || !input) throw new Failure('missing-option', 'Give --vocabulary FILE and --input FILE.');
  const vocabulary = await openVocabulary(path);
  const records = (await Promise.all(input.map((file) => readJsonLines(file, recordSchema)))).flat();
  fillUp(records, Number(distinct ?? 0));

  const started = performance.now();
  const cpuBefore = process.cpuUsage();
  const tally = new KeywordTally();
  records.forEach(({ keywords }, record) => tally.add(record, keywords, language));
  const checker = new KeywordChecker(vocabulary, language);
  const checked = tally.keywords().map((keyword) => checker.check(keyword));
  const { user, system } = process.cpuUsage(cpuBefore);
  const seconds = (performance.now() - started) / 1000;

  const counts = FINDINGS.map(
    (name) => `${checked.filter(({ finding }) => finding === name).length} ${name}`,
  );
  console.error(
    `${checked.length} keywords in ${seconds.toFixed(1)} s (${((user + system) / 1e6).toFixed(1)} s of CPU), with indexing: ${counts.join(', ')}`,
  );
  await writeJsonLines(
    output,
    checked.map(({ keyword, records: { length: count }, finding, candidates }) => ({
      keyword,
      count,
      finding,
      candidates,
    })),
  );
}
