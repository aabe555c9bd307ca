import { useMemo } from 'react';
import { mutedConcepts } from '../core/review/mute';
import type { Uri } from '../core/vocabulary/data';
import { readMutes } from '../store/review/mutes';
import { useVocabulary } from './concepts/use-vocabulary';
import { useProject } from './project-context';
import { useLiveQuery } from './use-live-query';

/** The concepts that the reviewer does not want suggested, whole branches included. Undefined while loading. */
export function useMuted(): ReadonlySet<Uri> | undefined {
  const { id } = useProject();
  const { vocabulary } = useVocabulary();
  const mutes = useLiveQuery(() => readMutes(id), [id]);
  return useMemo(
    () =>
      mutes &&
      vocabulary &&
      mutedConcepts(
        vocabulary,
        mutes.map(({ proposal }) => proposal),
      ),
    [mutes, vocabulary],
  );
}
