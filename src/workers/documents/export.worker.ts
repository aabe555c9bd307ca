// Serves one export dialog. The project is read once, and written again for each choice.
import type { DocumentId } from '../../core/documents/document';
import type { Project, ProjectId } from '../../core/project';
import { EXPORT_FORMATS, type ExportFormatId } from '../../formats/documents/export-formats';
import { selectWork, type Scope, type Selection } from '../../formats/documents/left-out';
import { fileOf, type ExportedFile } from '../../formats/documents/written-file';
import { cellText } from '../../formats/tables/table';
import { LabelIndex } from '../../methods/keywords/label-index';
import { rowsOf, sourceTablesOf, type SourceRow } from '../../store/documents/source-tables';
import { loadStoredVocabulary } from '../../store/vocabulary/vocabularies';
import { serve } from '../hosting/serve';
import { translateWork, type Into } from './export-translation';
import { readExportWork, signedName, type Authorship, type ExportWork, type Whose } from './export-work';
import { prepareTable, type PreparedTable, type TableRequest } from './table-export';

export interface ExportRequest extends Scope {
  format: ExportFormatId;
}

export type PreparedExport = ExportedFile & Omit<Selection, 'documents'>;

export type Signed<Prepared> = Prepared & {
  by: Authorship;
  /** Set for an export in another vocabulary: what has no match there. */
  unmatched?: number;
};

let lastWork: { key: string; work: Promise<ExportWork> } | undefined;
let labels: Promise<LabelIndex> | undefined;
let lastTable: { id: string; rows: Promise<SourceRow[]> } | undefined;

/** Work can be exported when its vocabulary is gone, with the labels that its decisions recorded. */
async function labelIndex(project: Project): Promise<LabelIndex> {
  return new LabelIndex(await loadStoredVocabulary(project, 'all'));
}

/** Of a document that came several times, the latest. */
async function risRecords(project: ProjectId): Promise<Map<DocumentId, string>> {
  const files = (await sourceTablesOf(project)).filter(({ layout }) => layout.kind === 'ris').reverse();
  const rows = (await Promise.all(files.map(rowsOf))).flat();
  return new Map(rows.map(({ document, cells }) => [document, cellText(cells[0])]));
}

function workOf(project: Project, whose: Whose): Promise<ExportWork> {
  const key = JSON.stringify(whose);
  if (lastWork?.key !== key) lastWork = { key, work: readExportWork(project, whose) };
  return lastWork.work;
}

const api = {
  async documents(
    project: Project,
    whose: Whose,
    request: ExportRequest,
    into?: Into,
  ): Promise<Signed<PreparedExport>> {
    const format = EXPORT_FORMATS[request.format];
    const { documents: all, by } = await workOf(project, whose);
    const other = into && (await translateWork(project.id, all, into, request));
    const { documents, ...counts } = selectWork(other?.documents ?? all, request, format);
    const written = (await format.load()).write(documents, {
      project: project.name,
      reviewers: by.reviewers.filter(({ name }) => name),
      credits: [
        ...new Set([
          ...project.vocabularies.flatMap(({ credit }) => credit ?? []),
          ...(other?.credits ?? []),
        ]),
      ],
      risRecords: request.format === 'ris' ? await risRecords(project.id) : undefined,
    });
    const file = await fileOf(project.name, format.extension, written);
    return { ...file, ...counts, name: signedName(file.name, by), by, unmatched: other?.unmatched };
  },

  async table(
    project: Project,
    whose: Whose,
    request: TableRequest,
    into?: Into,
  ): Promise<Signed<PreparedTable>> {
    if (lastTable?.id !== request.table.id) lastTable = { id: request.table.id, rows: rowsOf(request.table) };
    const [rows, { records, by }, index] = await Promise.all([
      lastTable.rows,
      workOf(project, whose),
      (labels ??= labelIndex(project)),
    ]);
    const other = into && (await translateWork(project.id, records, into, request));
    const table = await prepareTable(project, request, { rows, all: other?.documents ?? records, index });
    return { ...table, name: signedName(table.name, by), by, unmatched: other?.unmatched };
  },
};

export type ExportApi = typeof api;

serve(api);
