import type { DocumentId } from '../../core/documents/document';
import type { ProjectId } from '../../core/project';
import type { Shortlist } from '../../core/review/shortlist';
import { keepResults, resultsUnder } from './results';

const KEY = 'shortlist';

export function readShortlists(project: ProjectId): Promise<Map<DocumentId, Shortlist>> {
  return resultsUnder(project, KEY);
}

export function keepShortlists(project: ProjectId, made: ReadonlyMap<DocumentId, Shortlist>): Promise<void> {
  return keepResults(
    project,
    Array.from(made, ([document, value]) => ({ document, key: KEY, value })),
  );
}
