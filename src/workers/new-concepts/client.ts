// The page's side of the worker that finds and places new concepts.
import { proxy } from 'comlink';
import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { Language } from '../../core/text/language';
import type { Uri } from '../../core/vocabulary/data';
import { hostWorker, runInWorker } from '../hosting/worker-host';
import type { GapSearch, UsedGap } from './collect-gaps';
import type { NewConceptsWorker } from './new-concepts.worker';
import type { NamedPlace, NamedPlacing, OpenPlacer, PlaceQuestion } from './placing';

export type { NamedPlace, NamedPlacing, OpenPlacer, PlaceQuestion, UsedGap };

export interface Orphan {
  concept: Uri;
  label: string;
}

const create = (): Worker =>
  new Worker(new URL('./new-concepts.worker.ts', import.meta.url), { type: 'module' });

export function findGaps(search: GapSearch, watch: Watch): Promise<UsedGap[]> {
  return runInWorker<NewConceptsWorker, UsedGap[]>(create, watch, (worker, report) =>
    worker.gaps(search, report),
  );
}

export function findOrphans(project: Project, watch: Watch): Promise<Orphan[]> {
  return runInWorker<NewConceptsWorker, Orphan[]>(create, watch, (worker) => worker.orphans(project));
}

/** Its worker lives until the signal aborts. */
export async function openPlacer(
  project: Project,
  language: Language,
  { signal, onProgress }: Required<Watch>,
): Promise<OpenPlacer> {
  const host = hostWorker<NewConceptsWorker>(create);
  signal.addEventListener('abort', () => host.end());
  const basis = await host.call((worker) => worker.open(project, language, proxy(onProgress)));
  return {
    basis,
    place: async (questions) => {
      signal.throwIfAborted();
      return host.call((worker) => worker.place(questions));
    },
  };
}
