import { proxy } from 'comlink';
import type { Watch } from '../../core/progress';
import type { Project } from '../../core/project';
import type { Language } from '../../core/text/language';
import type { CandidateList } from '../../formats/proposals/candidate-list';
import type { Usage } from '../../methods/phrases/phrase-counter';
import { runInWorker } from '../hosting/worker-host';
import type { SynonymReport, SynonymSearch, SynonymsWorker } from './synonyms.worker';

const create = (): Worker => new Worker(new URL('./synonyms.worker.ts', import.meta.url), { type: 'module' });

/** Reports the queue as it improves. The models' answers are kept, so a second search soon catches up. */
export function searchSynonyms(
  project: Project,
  search: SynonymSearch,
  watch: Watch,
  onReport: (report: SynonymReport) => void,
): Promise<void> {
  return runInWorker<SynonymsWorker, undefined>(create, watch, async (worker, onProgress) => {
    await worker.find(project, search, onProgress, proxy(onReport));
  });
}

/** An editor's table of labels. `language` is that of the rows which state none. */
export function readList(
  project: Project,
  file: File,
  language: Language,
  watch: Watch,
): Promise<CandidateList> {
  return runInWorker<SynonymsWorker, CandidateList>(create, watch, (worker) =>
    worker.readList(project, file, language),
  );
}

/** How each phrase is used in the project's documents of its language. */
export function countPhrases(
  project: Project,
  phrases: readonly { text: string; language: Language }[],
  watch: Watch,
): Promise<(Usage | undefined)[]> {
  return runInWorker<SynonymsWorker, (Usage | undefined)[]>(create, watch, (worker, onProgress) =>
    worker.count(project, phrases, onProgress),
  );
}
