import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { BranchChoice } from '../../formats/ontology/branch-skeleton';
import type { Run } from '../../store/review/populations';
import { runInWorker } from '../hosting/worker-host';
import type { PopulateWorker } from './populate.worker';

const create = (): Worker => new Worker(new URL('./populate.worker.ts', import.meta.url), { type: 'module' });

/** Stores the skeleton and makes it the chosen ontology. */
export function loadSkeleton(project: Project, source: File | BranchChoice, watch: Watch): Promise<void> {
  return runInWorker<PopulateWorker, undefined>(create, watch, (worker) => worker.load(project, source));
}

/** Proposals are stored as they come. Called again, it reads its way through the kept answers and goes on. */
export function performRun(project: Project, run: Run, watch: Watch): Promise<void> {
  return runInWorker<PopulateWorker, undefined>(create, watch, (worker, report) =>
    worker.perform(project, run, report),
  );
}
