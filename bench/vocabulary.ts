import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Vocabulary } from '../src/core/vocabulary/vocabulary';
import { readVocabulary } from '../src/formats/vocabulary/read-vocabulary';

/** A file on disk as the app would be given it. It is read only as it is streamed. */
export async function fileAt(path: string): Promise<File> {
  // For a missing file, this error names the path and that of `openAsBlob` does not.
  await stat(path);
  return new File([await openAsBlob(path)], basename(path));
}

/** Any file that the app opens, in all its languages. */
export async function openVocabulary(path: string): Promise<Vocabulary> {
  return new Vocabulary((await readVocabulary(await fileAt(path))).data);
}
