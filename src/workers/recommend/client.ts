import type { Watch } from '../../core/progress';
import { sendWatch } from '../hosting/remote-watch';
import { hostWorker } from '../hosting/worker-host';
import type { Recommendation, RecommendRequest, RecommendWorker } from './recommend.worker';

/** The worker holds every vocabulary that it compares, so it does not stay long. */
const IDLE_MS = 120_000;

const host = hostWorker<RecommendWorker>(
  () => new Worker(new URL('./recommend.worker.ts', import.meta.url), { type: 'module' }),
  IDLE_MS,
);

/** Places the paragraphs of a document or a collection. After aborting, it goes on from the vectors that it kept. */
export function recommend(request: RecommendRequest, watch: Watch): Promise<Recommendation> {
  return sendWatch(watch, (port) => host.call((api) => api.recommend(request, port)));
}
