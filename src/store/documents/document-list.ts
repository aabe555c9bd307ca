import { annotate, type AnnotatedDocument } from '../../core/documents/annotated-document';
import type { DocumentId, Revision } from '../../core/documents/document';
import { groupBy } from '../../core/lists';
import type { Project, ProjectId } from '../../core/project';
import type { ReviewerId } from '../../core/review/decision';
import { keywordProposalKeys } from '../../core/review/keyword-decision';
import type { Summary } from '../../core/review/summary';
import { work } from '../databases';
import { currentReviewer } from '../review/reviewer';
import {
  documents,
  NO_DOCUMENT,
  quotes,
  revisions,
  states,
  summaries,
  under,
  type DocumentRow,
} from '../tables';
import { documentsOf } from './documents';

/** In order. Only keys are read, which is what keeps a list of 50,000 quick. */
export async function documentIds(project: Project): Promise<DocumentId[]> {
  return (await documentsOf(project).primaryKeys()).map(([, id]) => id);
}

/** The current reviewer's, for the documents that have any verdict. */
export async function summariesOf(project: ProjectId): Promise<Map<DocumentId, Summary>> {
  const rows = await under(summaries, project, await currentReviewer(project)).toArray();
  return new Map(rows.map((row) => [row.document, row]));
}

export function currentRevisions(rows: readonly DocumentRow[]): Promise<(Revision | undefined)[]> {
  return revisions.bulkGet(rows.map(({ project, id, revision }) => [project, id, revision]));
}

export async function readListed(
  project: ProjectId,
  ids: readonly DocumentId[],
): Promise<Map<DocumentId, DocumentRow & Pick<Revision, 'text'>>> {
  const rows = (await documents.bulkGet(ids.map((id) => [project, id]))).filter((row) => row !== undefined);
  const texts = await currentRevisions(rows);
  return new Map(rows.map((row, index) => [row.id, { ...row, text: texts[index]?.text ?? '' }]));
}

function byDocument<Row extends { document: DocumentId }>(rows: readonly Row[]): Map<DocumentId, Row[]> {
  return groupBy(rows, ({ document }) => document);
}

/** A whole project as of one moment. It reads each table once, where `readAnnotated` asks for each document. */
export function readAllAnnotated(project: Project, reviewer?: ReviewerId): Promise<AnnotatedDocument[]> {
  return work.transaction('r', ['settings', 'documents', 'revisions', 'states', 'quotes'], async () => {
    const texts = byDocument(await under(revisions, project.id).toArray());
    const verdicts = byDocument(
      await under(states, project.id, reviewer ?? (await currentReviewer(project.id))).toArray(),
    );
    const quoted = new Map((await under(quotes, project.id).toArray()).map((quote) => [quote.key, quote]));
    const shared = new Map(verdicts.get(NO_DOCUMENT)?.map((state) => [state.key, state]));
    return (await documentsOf(project).toArray()).flatMap((row) => {
      const revision = texts.get(row.id)?.find(({ id }) => id === row.revision);
      const ofKeywords = keywordProposalKeys(row).flatMap((key) => shared.get(key) ?? []);
      return revision
        ? annotate(row, revision, [...(verdicts.get(row.id) ?? []), ...ofKeywords], quoted)
        : [];
    });
  });
}
