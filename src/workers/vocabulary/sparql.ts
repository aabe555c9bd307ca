import type { Watch } from '../../core/progress';
import type { VocabularyInfo } from '../../core/vocabulary/data';
import type { VocabularyDownload } from '../../store/vocabulary/vocabulary-downloads';
import { hostWorker, runInWorker } from '../hosting/worker-host';
import type { SparqlWorker } from './sparql.worker';

const IDLE_MS = 120_000;

const create = (): Worker => new Worker(new URL('./sparql.worker.ts', import.meta.url), { type: 'module' });

/** For searching and browsing. Comunica is loaded with the first call. */
export const liveEndpoint = hostWorker<SparqlWorker>(create, IDLE_MS);

export function downloadInWorker(request: VocabularyDownload, watch: Watch): Promise<VocabularyInfo> {
  return runInWorker<SparqlWorker, VocabularyInfo>(create, watch, (worker, report) =>
    worker.download(request, report),
  );
}
