import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CACHE, writeAtomically } from '../../scripts/model-cache';
import type { Content } from '../../src/core/documents/document';
import { Failure } from '../../src/core/failure';
import { contentHash } from '../../src/core/hash';
import type { Vocabulary } from '../../src/core/vocabulary/vocabulary';
import { turtleOf } from '../skos';
import { runPython, startPython } from './python';

export interface Annif {
  /** Returns how many subjects it suggested. */
  suggest(documents: readonly Content[]): Promise<number>;
  stop(): void;
}

/** The ensemble is MLLM with Omikuji. */
export type AnnifProject = 'mllm' | 'ensemble';

const lineOf = ({ title, text }: Content): string => `${title}. ${text}`.replace(/\s+/g, ' ');

type Training = readonly (Content & { subjects: string[] })[];

async function folderWith(vocabulary: Vocabulary, training: Training): Promise<string> {
  const table = training.map(
    (record) => `${lineOf(record)}\t${record.subjects.map((uri) => `<${uri}>`).join(' ')}\n`,
  );
  const folder = join(CACHE, 'annif', contentHash(vocabulary.data.structure.uris, table));
  if (!existsSync(join(folder, 'training.tsv'))) {
    // Annif reads no SKOS-XL.
    await writeAtomically(join(folder, 'vocabulary.ttl'), turtleOf(vocabulary));
    await writeAtomically(join(folder, 'training.tsv'), table);
  }
  return folder;
}

/** The processor time that training Annif's MLLM takes, once its vocabulary is loaded. */
export async function annifTrainingSeconds(vocabulary: Vocabulary, training: Training): Promise<number> {
  return Number(
    await runPython('annif_subjects.py', [await folderWith(vocabulary, training), 'mllm', '--time-training']),
  );
}

/** Annif, trained on the records. The training is kept in the cache. */
export async function startAnnif(
  vocabulary: Vocabulary,
  training: Training,
  project: AnnifProject,
): Promise<Annif> {
  const child = startPython('annif_subjects.py', [await folderWith(vocabulary, training), project]);
  // A script that has failed says why itself; the broken pipe adds nothing.
  child.stdin.on('error', () => undefined);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async suggest(documents) {
      child.stdin.write(`${JSON.stringify(documents.map(lineOf))}\n`);
      const answer = await answers.next();
      if (answer.done) throw new Failure('python-failed', 'Annif stopped: see its message above.');
      return Number(answer.value);
    },
    stop: () => void child.kill(),
  };
}
