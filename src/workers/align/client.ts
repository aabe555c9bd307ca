import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { Sides } from '../../core/review/mapping';
import type { VocabularyInfo } from '../../core/vocabulary/data';
import type { Pairing } from '../../methods/align/alignment';
import { hostWorker, runInWorker } from '../hosting/worker-host';
import type { AlignWorker } from './align.worker';
import type { MappingsWorker } from './mappings.worker';

/** Long enough to last while a reviewer looks something up. */
const IDLE_MS = 10 * 60_000;

export const mappingsHost = hostWorker<MappingsWorker>(
  () => new Worker(new URL('./mappings.worker.ts', import.meta.url), { type: 'module' }),
  IDLE_MS,
);

/** The result is in the store when this resolves. */
export async function alignInWorker(
  project: Project,
  pairing: Pairing,
  infos: Sides<VocabularyInfo>,
  watch: Watch,
): Promise<void> {
  await runInWorker<AlignWorker, unknown>(
    () => new Worker(new URL('./align.worker.ts', import.meta.url), { type: 'module' }),
    watch,
    (worker, report) => worker.align(project, pairing, infos, report),
  );
}
