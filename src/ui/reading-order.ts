import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { DocumentId } from '../core/documents/document';
import type { Project, ProjectId } from '../core/project';
import { documentIds } from '../store/documents/document-list';
import { useLiveQuery } from './use-live-query';

const arranged = createStore<Partial<Record<ProjectId, readonly DocumentId[]>>>(() => ({}));

/** Tells the Annotate screen how the list of documents was left filtered and sorted. */
export function arrangeDocuments(project: ProjectId, ids: readonly DocumentId[]): void {
  arranged.setState({ [project]: ids });
}

/** The documents to go through: those of the list as it was left, if the open one is among them, or else all. */
export function useReadingOrder(
  project: Project,
  open: DocumentId | undefined,
): readonly DocumentId[] | undefined {
  const listed = useStore(arranged, (all) => all[project.id]);
  const all = useLiveQuery(() => documentIds(project), [project]);
  return useMemo(() => (open !== undefined && listed?.includes(open) ? listed : all), [listed, all, open]);
}
