// The indexer's English job with one of its sizes ten times the usual.
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '../../src/core/at';
import { turtleOf } from '../skos';
import type { MainJob } from './main-job';
import type { Workload } from './workload';

const COPIES = Array.from({ length: 10 }, (_, copy) => copy);

export type Tenfold = <T>(
  workload: Workload,
  measure: (changes: Partial<MainJob>) => Promise<T>,
) => Promise<T>;

/** The vocabulary and nine copies, in which each concept's labels start with a word from some other label. */
export const tenfoldVocabulary: Tenfold = async ({ vocabulary }, measure) => {
  const words = [
    ...new Set(vocabulary.labelsIn('en').flatMap(({ text }) => text.match(/\p{L}{4,}/gu) ?? [])),
  ];
  const folder = await mkdtemp(join(tmpdir(), 'sheaf-bench-'));
  const file = join(folder, 'tenfold.ttl');
  try {
    for (const copy of COPIES) {
      const changes = {
        uri: (uri: string) => `urn:example:${copy}:${uri}`,
        label: (text: string, concept: number) =>
          `${at(words, (7919 * (COPIES.length * concept + copy)) % words.length)} ${text}`,
      };
      await appendFile(file, turtleOf(vocabulary, copy > 0 ? changes : {}));
    }
    return await measure({ vocabulary: file });
  } finally {
    await rm(folder, { recursive: true });
  }
};

/** Each record ten times, under distinct titles. */
export const tenfoldCollection: Tenfold = ({ collection }, measure) =>
  measure({
    records: COPIES.flatMap((copy) =>
      collection.map(({ title, text }) => ({ title: `${title} (${copy})`, text })),
    ),
  });

/** Each record with the abstracts of the next nine as further paragraphs. */
export const tenfoldDocuments: Tenfold = ({ collection }, measure) =>
  measure({
    records: collection.map(({ title }, index) => ({
      title,
      text: COPIES.map((copy) => at(collection, (index + copy) % collection.length).text).join('\n\n'),
    })),
  });
