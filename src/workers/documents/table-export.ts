import type { AnnotatedDocument } from '../../core/documents/annotated-document';
import type { Project } from '../../core/project';
import { selectWork, type LeftOut, type Scope } from '../../formats/documents/left-out';
import { baseName, withoutExtension } from '../../formats/documents/record-fields';
import { withUnsureAccepted } from '../../formats/documents/writing';
import type { ColumnRole } from '../../formats/tables/column-roles';
import { CSV, writeDelimited } from '../../formats/tables/delimited';
import type { KeywordColumn } from '../../formats/tables/keyword-columns';
import type { CellChange } from '../../formats/tables/row-changes';
import { batchEdit, changedTable, editTable, type TableChoices } from '../../formats/tables/table-export';
import { tableFile } from '../../formats/tables/table-file';
import type { LabelIndex } from '../../methods/keywords/label-index';
import type { SourceRow, SourceTable } from '../../store/documents/source-tables';

export interface TableRequest extends Scope, Pick<TableChoices, 'styles'> {
  format: 'table' | 'dspace';
  table: SourceTable;
  roles: ColumnRole[];
}

export interface PreparedTable {
  name: string;
  content: Blob;
  leftOut: LeftOut & { elsewhere: number };
  counts: Record<'rows' | 'added' | 'removed', number>;
  columns: Omit<KeywordColumn, 'values'>[];
  changes: { number: number; title: string; cells: Omit<CellChange, 'cell'>[] }[];
}

export async function prepareTable(
  project: Project,
  request: TableRequest,
  { rows, all, index }: { rows: SourceRow[]; all: AnnotatedDocument[]; index: LabelIndex },
): Promise<PreparedTable> {
  const listed = new Set(rows.map(({ document }) => document));
  const own = all.filter(({ document }) => listed.has(document.id));
  const chosen = own.filter(({ finished }) => finished || !request.finishedOnly);
  const work = new Map(
    chosen.map((annotated) => [
      annotated.document.id,
      request.unsure ? withUnsureAccepted(annotated) : annotated,
    ]),
  );
  const edited = editTable({ ...request.table, rows }, (row) => work.get(rows[row]?.document ?? ''), index, {
    ...request,
    language: project.labelLanguage,
  });

  const batch = request.format === 'dspace';
  const { content, extension } = batch
    ? { content: new Blob(writeDelimited(batchEdit(edited), CSV)), extension: 'csv' }
    : await tableFile(changedTable(edited));
  const cells = edited.changes.flatMap((change) => change.cells);
  return {
    name: `${withoutExtension(baseName(request.table.name))}-${batch ? 'batch-edit' : 'indexed'}.${extension}`,
    content,
    leftOut: {
      ...selectWork(own, request, { subjects: true, spans: false }).leftOut,
      elsewhere: all.length - own.length,
    },
    counts: {
      rows: batch ? edited.changes.length : rows.length,
      added: cells.flatMap(({ added }) => added).length,
      removed: cells.flatMap(({ removed }) => removed).length,
    },
    columns: edited.columns
      .map(({ column, name, role, separator, style }) => ({ column, name, role, separator, style }))
      .sort((a, b) => a.column - b.column),
    changes: edited.changes.map(({ row, title, cells: changed }) => ({
      number: rows[row]?.number ?? 0,
      title,
      cells: changed.map(({ column, added, removed }) => ({ column, added, removed })),
    })),
  };
}
