import { at } from '../../core/at';
import type { AnnotatedDocument } from '../../core/documents/annotated-document';
import type { Language } from '../../core/text/language';
import type { LabelIndex } from '../../methods/keywords/label-index';
import { tableSource, type ColumnRole } from './column-roles';
import { asText } from './delimited';
import type { HouseStyle } from './house-style';
import { cellParts } from './keyword-cells';
import { keywordColumns, type KeywordColumn } from './keyword-columns';
import { rowEditor, type CellChange } from './row-changes';
import { cellText, isBlank, type Table } from './table';

/** What the user set for a table. What is absent is taken from its values. */
export interface TableChoices {
  roles: readonly ColumnRole[];
  styles: Partial<Record<number, Partial<HouseStyle>>>;
  /** For the labels of a column that has no values to tell. */
  language: Language;
}

export interface RowChange {
  row: number;
  title: string;
  cells: CellChange[];
}

export interface EditedTable {
  /** As it came, apart from a new column if it had none for subjects. */
  table: Table;
  columns: KeywordColumn[];
  changes: RowChange[];
}

function withSubjectColumn(table: Table): Table {
  const name =
    tableSource(table.columns) === 'DSpace'
      ? 'dcterms.subject'
      : table.columns.includes('subjects')
        ? 'accepted subjects'
        : 'subjects';
  const width = table.columns.length;
  const header = table.head.at(-1);
  const head = header?.length === width ? table.head.with(-1, [...header, name]) : table.head;
  const padded = (cells: unknown[]): unknown[] =>
    Array.from({ length: width + 1 }, (_, column) =>
      column in cells || table.layout.kind === 'json-lines' ? cells[column] : '',
    );
  const rows = table.rows.map((row) =>
    row.fault || row.cells.every(isBlank) ? row : { ...row, cells: padded(row.cells) },
  );
  return { ...table, head, columns: [...table.columns, name], rows };
}

/** Works out what the decisions change. `workOf` gives a row's document, unless it has none or is left out. */
export function editTable(
  source: Table,
  workOf: (row: number) => AnnotatedDocument | undefined,
  index: LabelIndex,
  choices: TableChoices,
): EditedTable {
  const hasColumn = choices.roles.some((role) => role === 'controlled' || role === 'free');
  const table = hasColumn ? source : withSubjectColumn(source);
  const roles = hasColumn ? choices.roles : [...choices.roles, 'controlled' as const];
  const columns = keywordColumns(table, roles, index, choices.language).map((column) => ({
    ...column,
    style: { ...column.style, ...choices.styles[column.column] },
  }));
  const holdsLists = (column: number): boolean =>
    table.layout.kind === 'json-lines' && !table.rows.some(({ cells }) => typeof cells[column] === 'string');
  const edit = rowEditor(columns, index, new Set(columns.map(({ column }) => column).filter(holdsLists)));
  const changes = table.rows.flatMap(({ cells: original }, row) => {
    const work = workOf(row);
    const cells = work ? edit(original, work) : [];
    return work && cells.length > 0
      ? { row, title: work.revision.title || work.revision.text.slice(0, 80), cells }
      : [];
  });
  return { table, columns, changes };
}

/** The whole table with its changes. Only a cell that was changed is ever guarded against being read as a formula. */
export function changedTable({ table, changes }: EditedTable): Table {
  const rows = [...table.rows];
  for (const { row, cells: changed } of changes) {
    const cells = Array.from(
      { length: Math.max(table.columns.length, at(rows, row).cells.length) },
      (_, column) => at(rows, row).cells[column],
    );
    for (const { column, cell } of changed)
      cells[column] = table.layout.kind === 'delimited' ? asText(cellText(cell)) : cell;
    rows[row] = { ...at(rows, row), cells };
  }
  return { ...table, rows };
}

/** DSpace applies every cell it is given, so it is given only `id` and the rows and columns that change. */
export function batchEdit({ table, columns, changes }: EditedTable): string[][] {
  const id = table.columns.findIndex((column) => column.toLowerCase() === 'id');
  const changed = columns
    .filter(({ column }) => changes.some(({ cells }) => cells.some((cell) => cell.column === column)))
    .sort((a, b) => a.column - b.column);
  const rows = changes.map(({ row, cells }) => {
    const original = at(table.rows, row).cells;
    const values = changed.map(({ column, separator }) => {
      const cell = cells.find((change) => change.column === column)?.cell ?? original[column];
      return separator === '||' && !Array.isArray(cell)
        ? cellText(cell)
        : cellParts(cell, separator)
            .map((part) => part.trim())
            .join('||');
    });
    return [cellText(original[id]), ...values];
  });
  return [['id', ...changed.map(({ name }) => name)], ...rows];
}
