// The page's side of the entity worker.
import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { EntityType } from '../../core/review/entity-types';
import type { Language } from '../../core/text/language';
import type { FoundEntity } from '../../methods/entities/decode';
import type { Preset } from '../../methods/entities/design';
import type { NearConcept } from '../../methods/entities/near-concepts';
import type { Source } from '../../methods/entities/read-text';
import type { RecogniserReport } from '../../store/results/entities';
import { sendWatch } from '../hosting/remote-watch';
import { hostWorker, runInWorker } from '../hosting/worker-host';
import { restSuggestions } from '../suggestions/client';
import type { EntityWorker } from './entity.worker';
import type { Stock } from './training';

export type { Stock };

const IDLE_MS = 5 * 60_000;

const create = (): Worker => new Worker(new URL('./entity.worker.ts', import.meta.url), { type: 'module' });
const host = hostWorker<EntityWorker>(create, IDLE_MS);

/** In a worker of its own, so that its memory is given back and the current recogniser goes on answering. */
export function trainEntities(project: Project, preset: Preset, watch: Watch): Promise<RecogniserReport> {
  restSuggestions();
  host.rest();
  return runInWorker<EntityWorker, RecogniserReport>(create, watch, (worker, report) =>
    worker.train(project, preset, report),
  );
}

export function takeStock(project: Project): Promise<Stock> {
  return host.call((worker) => worker.takeStock(project));
}

export function readyTypesFor(project: Project): Promise<EntityType[]> {
  return host.call((worker) => worker.readyTypes(project));
}

export function findEntities(project: Project, source: Source, watch: Watch): Promise<FoundEntity[]> {
  return sendWatch(watch, (port) => host.call((worker) => worker.find(port, project, source)));
}

export function conceptsNear(project: Project, words: string, language: Language): Promise<NearConcept[]> {
  return host.call((worker) => worker.nearConcepts(project, words, language));
}

export function weighDoubts(project: Project, watch: Watch): Promise<void> {
  return sendWatch(watch, (port) => host.call((worker) => worker.weighDoubts(port, project)));
}
