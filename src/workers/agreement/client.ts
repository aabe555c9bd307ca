import type { Project } from '../../core/project';
import type { ReviewerId } from '../../core/review/decision';
import { runInWorker } from '../hosting/worker-host';
import type { AgreementApi, AgreementReport, DisputeQueue } from './agreement.worker';

function create(): Worker {
  return new Worker(new URL('agreement.worker.ts', import.meta.url), { type: 'module' });
}

export function measureAgreement(
  project: Project,
  reviewers: ReviewerId[],
  signal: AbortSignal,
): Promise<AgreementReport> {
  return runInWorker<AgreementApi, AgreementReport>(create, { signal }, (api) =>
    api.report(project, reviewers),
  );
}

export function findDisputes(project: Project, signal: AbortSignal): Promise<DisputeQueue> {
  return runInWorker<AgreementApi, DisputeQueue>(create, { signal }, (api) => api.queue(project));
}
