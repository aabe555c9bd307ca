import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { CheckedKeyword } from '../../methods/keywords/keyword-checker';
import { runInWorker } from '../hosting/worker-host';
import type { KeywordsWorker } from './keywords.worker';

/** Every distinct keyword of a project's documents, the most used first. */
export function checkKeywords(project: Project, watch: Watch): Promise<CheckedKeyword[]> {
  return runInWorker<KeywordsWorker, CheckedKeyword[]>(
    () => new Worker(new URL('./keywords.worker.ts', import.meta.url), { type: 'module' }),
    watch,
    (worker, report) => worker.check(project, report),
  );
}
