import { contentId, type Document, type DocumentId, type RevisionId } from '../../core/documents/document';
import type { SourceRecord } from '../../formats/documents/reading';

/** What a project holds before an import. */
export interface Holdings {
  documents: readonly Document[];
  /** The document of every revision, past ones too. */
  revisions: ReadonlyMap<RevisionId, DocumentId>;
}

/** What becomes of a record. `known`: the project has it. `repeated`: an earlier record of this import has it. */
export interface Placement {
  record: SourceRecord;
  fate: 'new' | 'revised' | 'known' | 'repeated';
  document: DocumentId;
  /** The revision that has the record's text; absent for a bare citation of a document that has more. */
  revision?: RevisionId;
}

/** Ids that mean one record wherever they stand: UUIDs, addresses, DOIs, handles, and databases' own numbers. */
const GLOBAL_ID =
  /^([\da-f]{8}-[\da-f-]{27}$|https?:\/\/|\d[\d.]{3,}\/\S|2-s2\.0-|(WOS|ISI|PMID):|PMC\d|[A-Z]{2}\d{7,})/i;

/** An id such as "7" comes again in the next spreadsheet, so it counts only with the same title. */
function identityOf({ sourceId, title }: { sourceId?: string; title: string }): string | undefined {
  if (!sourceId) return undefined;
  if (GLOBAL_ID.test(sourceId)) return sourceId;
  return title ? `${sourceId}\n${title}` : undefined;
}

/** Finds each record's document: by its content first, then by its source id. */
export function placeRecords(records: readonly SourceRecord[], held: Holdings): Placement[] {
  const contents = records.map(contentId);
  // A document whose own record is among these is no other record's to revise: a book's chapters share its DOI.
  const claimed = new Set(contents.map((content) => held.revisions.get(content)));
  const byIdentity = new Map<string | undefined, Document | undefined>();
  for (const document of held.documents.filter(({ id }) => !claimed.has(id))) {
    const identity = identityOf(document);
    byIdentity.set(identity, identity === undefined || byIdentity.has(identity) ? undefined : document);
  }

  const placed = new Map<RevisionId, Placement>();
  const place = (record: SourceRecord, revision: RevisionId): Placement => {
    const earlier = placed.get(revision);
    if (earlier) return { ...earlier, record, fate: 'repeated' };
    const known = held.revisions.get(revision);
    if (known) return { record, fate: 'known', document: known, revision };
    const namesake = byIdentity.get(identityOf(record));
    if (!namesake) return { record, fate: 'new', document: revision, revision };
    byIdentity.delete(identityOf(record));
    // An export without abstracts must not take the text away.
    const hasText = namesake.revision !== contentId({ title: namesake.title, text: '' });
    if (hasText && !record.text) return { record, fate: 'known', document: namesake.id };
    return { record, fate: 'revised', document: namesake.id, revision };
  };
  return records.map((record, index) => {
    const content = contents[index] ?? contentId(record);
    const placement = place(record, content);
    placed.set(content, placement);
    return placement;
  });
}
