import type { Remote } from 'comlink';
import type { Progress, Watch } from '../../core/progress';
import { runInWorker } from '../hosting/worker-host';
import type { FieldWorker } from './field.worker';

export function inFieldWorker<T>(
  watch: Watch,
  request: (worker: Remote<FieldWorker>, onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const create = (): Worker => new Worker(new URL('./field.worker.ts', import.meta.url), { type: 'module' });
  return runInWorker(create, watch, request);
}
