import { useCallback, useState } from 'react';
import type { Watch } from '../../../core/progress';
import { useProject } from '../../../ui/project-context';
import { useTask, type Task } from '../../../ui/use-task';
import { searchSynonyms } from '../../../workers/synonyms/client';
import type { SynonymReport, SynonymSearch } from '../../../workers/synonyms/synonyms.worker';

export interface Search extends Omit<Task<unknown>, 'value' | 'stopped'> {
  /** The latest that came. */
  report?: SynonymReport;
  running: boolean;
}

/** Searches for as long as the component is on screen. Give the component a new key for another search. */
export function useSynonymSearch({ language, branch }: SynonymSearch): Search {
  const project = useProject();
  const [report, setReport] = useState<SynonymReport>();
  const search = useCallback(
    async (watch: Required<Watch>) => {
      // A second search starts without the documents, and must not take the first one's evidence away meanwhile.
      await searchSynonyms(project, { language, branch }, watch, (next) =>
        setReport((last) => (next.step === 'documents' ? (last ?? next) : next)),
      );
      return 'ended';
    },
    [project, language, branch],
  );
  const { value, stopped, ...task } = useTask(search);
  return { ...task, report, running: !stopped && !value && !task.error };
}
