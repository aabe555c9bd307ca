import type { Watch } from '../../core/progress';
import type { ProjectId } from '../../core/project';
import type { VocabularyInfo } from '../../core/vocabulary/data';
import { importLock } from '../../store/documents/import-cleanup';
import { runInWorker } from '../hosting/worker-host';
import type { VocabularyWorker } from './vocabulary.worker';

const create = (): Worker =>
  new Worker(new URL('./vocabulary.worker.ts', import.meta.url), { type: 'module' });

export function storeVocabularyFile(
  file: File,
  source: VocabularyInfo['source'],
  watch: Watch,
): Promise<VocabularyInfo> {
  return runInWorker<VocabularyWorker, VocabularyInfo>(create, watch, (worker, report) =>
    worker.storeFile(file, source, report),
  );
}

export async function refreshSubjectsInWorker(project: ProjectId, watch: Watch): Promise<void> {
  // An import that is under way resolves its keywords with the vocabularies that it began with.
  await navigator.locks.request(importLock(project), { signal: watch.signal }, () => undefined);
  await runInWorker<VocabularyWorker, unknown>(create, watch, (worker, report) =>
    worker.refreshSubjects(project, report),
  );
}
