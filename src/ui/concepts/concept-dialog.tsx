import { useMemo, type ReactNode } from 'react';
import type { VocabularyInfo } from '../../core/vocabulary/data';
import { ProjectContext, useProject } from '../project-context';
import { Dialog } from '../widgets/dialog';
import { ConceptSearch, type ChosenConcept } from './concept-search';

interface Props {
  title: string;
  initialQuery?: string;
  /** A stored vocabulary to search in place of the project's. */
  vocabulary?: VocabularyInfo;
  onChoose: (chosen: ChosenConcept) => void;
  onClose: () => void;
}

/** Asks for one concept, and closes when it is chosen. */
export function ConceptDialog({ title, initialQuery, vocabulary, onChoose, onClose }: Props): ReactNode {
  const project = useProject();
  // With no id it has no decisions, so the project's own added concepts stay out of another's vocabulary.
  const searched = useMemo(
    () => (vocabulary ? { ...project, id: '', vocabularies: [vocabulary] } : project),
    [project, vocabulary],
  );
  const choose = (chosen: ChosenConcept): void => {
    onClose();
    onChoose(chosen);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <ProjectContext value={searched}>
        <ConceptSearch autoFocus initialQuery={initialQuery} onChoose={choose} />
      </ProjectContext>
    </Dialog>
  );
}
