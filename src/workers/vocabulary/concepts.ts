import type { Uri } from '../../core/vocabulary/data';
import { hostWorker } from '../hosting/worker-host';
import type { ConceptHit, ConceptsWorker, ConceptTexts, Source } from './concepts.worker';

export type { ConceptHit, ConceptTexts };

/** Long enough to last from one document's search to the next one's. */
const IDLE_MS = 15 * 60_000;

const host = hostWorker<ConceptsWorker>(
  () => new Worker(new URL('./concepts.worker.ts', import.meta.url), { type: 'module' }),
  IDLE_MS,
);

/**
 * Best first. An empty query finds nothing, but gets the index ready. While `edition` stays the same, the project's
 * own labels are not read again.
 */
export function searchConcepts(project: Source, query: string, edition?: number): Promise<ConceptHit[]> {
  return host.call((worker) => worker.search(project, query, edition));
}

export function conceptTexts(project: Source, uri: Uri): Promise<ConceptTexts> {
  return host.call((worker) => worker.texts(project, uri));
}
