import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { ReleasePair } from '../../core/vocabulary/releases';
import type { Change } from '../../store/review/release-changes';
import { runInWorker } from '../hosting/worker-host';
import type { ReleasesWorker } from './releases.worker';

export function compareReleases(project: Project, pair: ReleasePair, watch: Watch): Promise<Change[]> {
  return runInWorker<ReleasesWorker, Change[]>(
    () => new Worker(new URL('./releases.worker.ts', import.meta.url), { type: 'module' }),
    watch,
    (worker, report) => worker.compare(project, pair, report),
  );
}
