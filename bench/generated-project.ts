import { contentId } from '../src/core/documents/document';
import { contentHash } from '../src/core/hash';
import type { Decision } from '../src/core/review/decision';
import type { Proposal } from '../src/core/review/proposal';
import { spanOf } from '../src/core/text/span';
import type { Entry } from '../src/formats/backup/schema';
import { writeBackup } from '../src/formats/backup/write-backup';

const REVIEWER = 'generated-reviewer';
const TIME = '2026-01-01T00:00:00.000Z';

/** As long as an abstract usually is. */
const TEXT_WORDS = 200;

/** Each document gets a finished mark, a mention, and subjects for the rest. */
export const DECISIONS_EACH = 10;

function textOf(seed: number): string {
  let state = seed + 1;
  const words = Array.from({ length: TEXT_WORDS }, () => {
    state = (state * 48271) % 2147483647;
    return (((state % 5000) + 100) * 7919).toString(36);
  });
  return words.join(' ');
}

function decisionsOn(document: string, order: number): Decision[] {
  return Array.from({ length: DECISIONS_EACH }, (_, index) => {
    const number = (order * 31 + index) % 40_000;
    const concept = `https://example.org/generated/concept/${number}`;
    const others: Proposal[] = [
      { kind: 'finished', document },
      { kind: 'mention', document, revision: document, span: spanOf(0, 4), concept },
    ];
    return {
      id: crypto.randomUUID(),
      batch: crypto.randomUUID(),
      reviewer: REVIEWER,
      proposal: others[index] ?? { kind: 'subject', document, concept },
      label: `concept ${number}`,
      verdict: index % 3 === 2 ? 'reject' : 'accept',
      origin: 'reviewed',
      time: TIME,
      supersedes: [],
    };
  });
}

function* entriesOf(size: number): Generator<Entry> {
  const columns = ['title', 'abstract'];
  const layout = { kind: 'delimited', delimiter: ',', newline: '\n', quoteAll: false } as const;
  const named = { id: 'table', name: 'generated.csv', hash: contentHash(size), imported: TIME };
  yield {
    type: 'table',
    table: { ...named, layout, head: [columns], columns, roles: ['title', 'text'], separators: ['', ''] },
  };
  const contentOf = (order: number): { title: string; text: string } => ({
    title: `Record ${order}`,
    text: textOf(order),
  });
  // In the order of their ids, as the app writes them.
  const ids = Array.from({ length: size }, (_, order) => ({ id: contentId(contentOf(order)), order }));
  for (const { id, order } of ids.sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const { title, text } = contentOf(order);
    yield {
      type: 'document',
      document: { id, revision: id, title, language: 'en', keywords: [], subjects: [] },
      order,
      revisions: [{ id, title, text }],
      rows: [{ file: 'table', index: order, number: order + 2, cells: [title, text] }],
      decisions: decisionsOn(id, order),
    };
  }
}

/** The backup of a project of made-up words: `size` finished documents, each with its source row. */
export function generatedBackup(size: number): ReadableStream<Uint8Array> {
  const project = {
    id: 'generated',
    name: 'Generated',
    created: TIME,
    vocabularies: [],
    labelLanguage: 'en',
    threshold: 0.6,
  };
  const reviewers = [{ id: REVIEWER, name: 'Generated reviewer', edits: 1 }];
  return writeBackup({
    header: { purpose: 'backup', made: TIME, author: REVIEWER, project, reviewers },
    entries: entriesOf(size),
  });
}
