import { hostWorker } from '../hosting/worker-host';
import type { ExportApi } from './export.worker';

/** End it when the export dialog closes, since it answers from the project as it first read it. */
export const exportHost = hostWorker<ExportApi>(
  () => new Worker(new URL('export.worker.ts', import.meta.url), { type: 'module' }),
);
