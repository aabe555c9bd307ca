import type { AnnotatedDocument } from '../../core/documents/annotated-document';
import { sumOf } from '../../core/lists';
import type { ExportFormat } from './export-formats';
import { exportedDocument, withUnsureAccepted, type ExportedDocument } from './writing';

/** Which work an export takes. By default it is all that was accepted, in finished documents or not. */
export interface Scope {
  finishedOnly: boolean;
  unsure: boolean;
}

/** `subjects` and `mentions` are accepted ones for which the format has no room. */
export type LeftOut = Record<'unfinished' | 'unsure' | 'rejected' | 'lost' | 'subjects' | 'mentions', number>;

export interface Selection {
  documents: ExportedDocument[];
  counts: Record<'documents' | 'subjects' | 'mentions', number>;
  leftOut: LeftOut;
}

export function selectWork(
  all: readonly AnnotatedDocument[],
  scope: Scope,
  room: Pick<ExportFormat, 'subjects' | 'spans'>,
): Selection {
  const chosen = all.filter(({ finished }) => finished || !scope.finishedOnly);
  const documents = chosen.map((annotated) =>
    exportedDocument(scope.unsure ? withUnsureAccepted(annotated) : annotated),
  );
  const judged = (wanted: string): number =>
    sumOf(
      chosen,
      ({ subjects, mentions }) =>
        [...subjects, ...mentions].filter(({ verdict }) => verdict === wanted).length,
    );
  const subjects = sumOf(documents, (document) => document.subjects.length);
  const mentions = sumOf(documents, (document) => document.spans.length);
  return {
    documents,
    counts: {
      documents: documents.length,
      subjects: room.subjects ? subjects : 0,
      mentions: room.spans ? mentions : 0,
    },
    leftOut: {
      unfinished: all.length - chosen.length,
      unsure: scope.unsure ? 0 : judged('unsure'),
      rejected: judged('reject'),
      lost: sumOf(
        chosen,
        (annotated) => annotated.mentions.filter(({ span, verdict }) => !span && verdict === 'accept').length,
      ),
      subjects: room.subjects ? 0 : subjects,
      mentions: room.spans ? 0 : mentions,
    },
  };
}
