import { useCallback } from 'react';
import type { Uri } from '../../core/vocabulary/data';
import { useProject } from '../project-context';
import { useVocabulary } from './use-vocabulary';

/** A concept's name in the label language; undefined while the vocabulary lacks it. */
export type NameOf = (concept: Uri) => string | undefined;

export function useNameOf(): NameOf {
  const { labelLanguage } = useProject();
  const { vocabulary } = useVocabulary();
  return useCallback(
    (uri) => {
      const concept = vocabulary?.find(uri);
      return concept === undefined ? undefined : vocabulary?.name(concept, labelLanguage).text;
    },
    [vocabulary, labelLanguage],
  );
}
