import type { AnnotatedDocument } from '../../core/documents/annotated-document';
import { foldText } from '../../core/text/fold-text';
import type { Uri } from '../../core/vocabulary/data';
import type { LabelIndex } from '../../methods/keywords/label-index';
import { resolveKeyword } from '../../methods/keywords/resolve';
import { inStyle } from './house-style';
import { cellParts, keywordOf } from './keyword-cells';
import { destinations, type KeywordColumn } from './keyword-columns';
import { cellText, type Cell } from './table';

export interface CellChange {
  column: number;
  cell: Cell;
  added: string[];
  removed: string[];
}

interface Subject {
  concept: Uri;
  label: string;
}

/** A cell being rewritten. `parts` are its keywords as they are written, spaces and all. */
interface Draft extends Pick<CellChange, 'added' | 'removed'> {
  column: KeywordColumn;
  parts: string[];
}

/** The keywords that stay keep their own spacing, so that the cell differs only where a decision was made. */
function cellOf({ column: { separator }, parts }: Draft, original: Cell, asList: boolean): Cell {
  const kept = parts.filter((part) => part.trim());
  if (Array.isArray(original) || (asList && cellText(original) === ''))
    return kept.map((part) => part.trim());
  const mark = separator.replaceAll(' ', '') || ' ';
  const [before = '', after = ''] = mark === ' ' ? [] : separator.split(mark);
  const written = new Set(cellParts(original, separator));
  return kept
    .map(
      (part, index) =>
        (written.has(part) ? part : after + part) +
        (index < kept.length - 1 && !part.endsWith(before) ? before : ''),
    )
    .join(mark)
    .trim();
}

/**
 * Gives the cells of a row that its document's decisions change. `listColumns` hold lists, as JSON may, rather
 * than text.
 */
export function rowEditor(
  columns: readonly KeywordColumn[],
  index: LabelIndex,
  listColumns: ReadonlySet<number>,
): (cells: readonly Cell[], work: AnnotatedDocument) => CellChange[] {
  const { vocabulary } = index;
  const destinationsOf = destinations(columns, index);

  return (cells, { document, subjects, keywordChanges }) => {
    if (subjects.length + keywordChanges.length === 0) return [];
    const judged = (wanted: string): Subject[] =>
      subjects
        .filter(({ verdict }) => verdict === wanted)
        .map(({ proposal, label }) => ({ concept: proposal.concept, label }));
    const rejected = new Set(judged('reject').map(({ concept }) => concept));
    const decided = new Map<string, Subject | undefined>(
      keywordChanges.map(({ keyword, replacement }) => [keyword, replacement]),
    );
    for (const { keyword, concept } of document.subjects)
      if (rejected.has(concept)) decided.set(keyword, undefined);
    const conceptOf = (keyword: string): Uri | undefined => {
      const resolved = resolveKeyword(index, keyword, document.language);
      return (
        document.subjects.find((subject) => subject.keyword === keyword)?.concept ??
        (resolved === undefined ? undefined : vocabulary.uri(resolved))
      );
    };

    const drafts = columns.map((column): Draft => ({
      column,
      parts: cellParts(cells[column.column], column.separator),
      added: [],
      removed: [],
    }));
    const has = (draft: Draft, subject: Subject): boolean => {
      const written = foldText(inStyle(subject, draft.column.style, vocabulary));
      return (
        draft.added.some((text) => foldText(text) === written) ||
        draft.parts
          .map(keywordOf)
          .some(
            (keyword) =>
              !decided.has(keyword) &&
              (foldText(keyword) === written || conceptOf(keyword) === subject.concept),
          )
      );
    };
    const write = (draft: Draft, subject: Subject): string => {
      // A label that holds the separator would come back as two keywords.
      const text = inStyle(subject, draft.column.style, vocabulary);
      const mark = draft.column.separator.trim();
      const safe =
        mark && !listColumns.has(draft.column.column)
          ? text
              .split(mark)
              .map((piece) => piece.trim())
              .join(' ')
          : text;
      draft.added.push(safe);
      return safe;
    };

    const replacing = new Set<Uri>();
    for (const draft of drafts) {
      draft.parts = draft.parts.flatMap((part) => {
        const keyword = keywordOf(part);
        if (!decided.has(keyword)) return part;
        const replacement = decided.get(keyword);
        if (replacement) replacing.add(replacement.concept);
        if (replacement && inStyle(replacement, draft.column.style, vocabulary) === keyword) return part;
        draft.removed.push(keyword);
        return replacement && !has(draft, replacement) ? write(draft, replacement) : [];
      });
    }
    for (const subject of judged('accept')) {
      if (replacing.has(subject.concept) || drafts.some((draft) => has(draft, subject))) continue;
      const targets = destinationsOf(subject.concept);
      for (const draft of drafts.filter(({ column }) => targets.includes(column)))
        draft.parts.push(write(draft, subject));
    }
    return drafts
      .filter(({ added, removed }) => added.length + removed.length > 0)
      .map((draft) => {
        const { column } = draft.column;
        return {
          column,
          cell: cellOf(draft, cells[column], listColumns.has(column)),
          added: draft.added,
          removed: draft.removed,
        };
      });
  };
}
