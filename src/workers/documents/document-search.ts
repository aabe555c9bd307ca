import type { DocumentId } from '../../core/documents/document';
import type { Project } from '../../core/project';
import { hostWorker } from '../hosting/worker-host';
import type { SearchApi } from './document-search.worker';

/** The worker holds every text, so it does not stay long. */
const IDLE_MS = 120_000;

const host = hostWorker<SearchApi>(
  () => new Worker(new URL('document-search.worker.ts', import.meta.url), { type: 'module' }),
  IDLE_MS,
);

let last: { ids: readonly DocumentId[]; version: number } | undefined;

/** Those of a project's documents that match. `ids` is all of them, and is a new array whenever they change. */
export function searchDocuments(
  project: Project,
  ids: readonly DocumentId[],
  query: string,
): Promise<DocumentId[]> {
  if (last?.ids !== ids) last = { ids, version: (last?.version ?? 0) + 1 };
  const { version } = last;
  return host.call((api) => api.search(project, version, query));
}
