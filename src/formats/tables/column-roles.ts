import { foldText } from '../../core/text/fold-text';
import { cellText, type Table, type TableShape } from './table';

export const KEYWORD_ROLES = ['controlled', 'free', 'place'] as const;
export const COLUMN_ROLES = ['ignore', 'title', 'text', 'id', 'language', ...KEYWORD_ROLES] as const;

export type KeywordRole = (typeof KEYWORD_ROLES)[number];
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export function isKeywordRole(role: ColumnRole): role is KeywordRole {
  return KEYWORD_ROLES.some((keywordRole) => keywordRole === role);
}

/** Header names as `fieldOf` gives them. Within a role, the earlier pattern is the better guess. */
const NAMES: readonly (readonly [ColumnRole, RegExp])[] = [
  ['title', /^((dc|dcterms) )?(title|titre|titulo|titolo|titel|العنوان|عنوان)$/],
  ['title', /^(article|document|item|paper|publication|record|dataset|primary) title$/],
  ['title', /^(headline|heading|intitule|title \w+|titre \w+|publication name)$/],
  [
    'text',
    /^((dc|dcterms) )?(description )?(abstracts?|resume|resumen|resumo|riassunto|zusammenfassung|الملخص|ملخص)$/,
  ],
  [
    'text',
    /^(abstract \w+|(full|body|document|article) ?text|text|texte|texto|testo|النص|نص|content|contents|body)$/,
  ],
  ['text', /^((dc|dcterms) )?(summary|description|descripcion|descricao|synopsis)$/],
  ['id', /^(id|uuid|(record|item|document|doc|article) ?id|identifiant|المعرف)$/],
  ['id', /^(handle|dc identifier uri)$/],
  ['id', /^((dc|cg|dcterms) identifier )?doi$/],
  ['id', /^(eid|ut unique wos id|pmid|pubmed id|arn|agris id|accession number|(dc |dcterms )?identifier)$/],
  ['language', /^((dc|dcterms) )?(language( iso| of original document)?|lang|langue|idioma|sprache|اللغه)$/],
  [
    'place',
    /^((cg|dc) coverage (country|region|spatial)|dcterms spatial|country|countries|pays|pais|places?)$/,
  ],
  [
    'controlled',
    /^(?!https? ).*agrovoc|^(dcterms subject|descriptors?|descripteurs?|descriptores|controlled \w+|index(ed)? key ?words|(subject )?uris)$/,
  ],
  ['free', /^(dc subject( \w+)?|(author|free|other) key ?words?|keywords plus|(manual |automatic )?tags)$/],
  [
    'free',
    /^(key ?words?|subjects?|topics?|mots? cle(f)?s?|sujets?|palabras claves?|palavras chave|الكلمات المفتاحيه)$/,
  ],
];

/** Web of Science heads its columns with tags, among which ID is Keywords Plus. */
const WOS_TAGS: Readonly<Record<string, string>> = {
  ti: 'title',
  ab: 'abstract',
  de: 'author keywords',
  id: 'keywords plus',
  la: 'language',
  di: 'doi',
  ut: 'accession number',
};

/** A header without its case, accents, punctuation or DSpace language: `dc.title[en_US]` is `dc title`. */
export function fieldOf(column: string): string {
  return foldText(column.replace(/\[[^[\]]*\]\s*$/, ''))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export type TableSource = 'DSpace' | 'Scopus' | 'Web of Science';

export function tableSource(columns: readonly string[]): TableSource | undefined {
  const fields = new Set(columns.map(fieldOf));
  if (fields.has('dc title') || fields.has('dcterms title')) return 'DSpace';
  if (fields.has('eid') || (fields.has('source title') && fields.has('index keywords'))) return 'Scopus';
  return (fields.has('pt') && fields.has('ti')) || fields.has('ut unique wos id')
    ? 'Web of Science'
    : undefined;
}

/** Whether DSpace can take the table's changes as a batch edit. */
export function hasDspaceIds({ columns }: TableShape): boolean {
  return tableSource(columns) === 'DSpace' && columns.some((column) => column.toLowerCase() === 'id');
}

/** Each column's place among the known names, or -1. */
export function nameRanks(columns: readonly string[]): number[] {
  const fields = columns.map(fieldOf);
  const tagged = fields.includes('ti') && (fields.includes('pt') || fields.includes('ab'));
  return fields.map((field) => {
    const name = tagged ? (WOS_TAGS[field] ?? '') : field;
    return NAMES.findIndex(([, pattern]) => pattern.test(name));
  });
}

/** How many rows are looked at to guess from. */
const SAMPLE_ROWS = 200;

/** A column of fewer words than this on average holds names, dates or codes rather than a title or a text. */
const LEAST_WORDS = 3;

/** Beside a title, a column of unknown name is the text only if it is as long as an abstract. */
const ABSTRACT_WORDS = 40;

export function guessRoles({ columns, rows }: Table): ColumnRole[] {
  const ranks = nameRanks(columns);
  const words = columns.map((_, column) => {
    const texts = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cellText(cells[column]).trim());
    const filled = texts.filter(Boolean);
    return filled.reduce((sum, text) => sum + text.split(/\s+/).length, 0) / (filled.length || 1);
  });
  const named = ranks.map((rank) => NAMES[rank]?.[0] ?? 'ignore');
  const roles = named.map((role, column): ColumnRole => {
    if (role !== 'title' && role !== 'text') return role;
    const outranked = ranks.some(
      (rank, other) => named[other] === role && rank < (ranks[column] ?? 0) && words[other],
    );
    return outranked ? 'ignore' : role;
  });
  if (roles.includes('text') || tableSource(columns)) return roles;

  const [longest, second] = words
    .map((count, column) => ({ count, column }))
    .filter(({ count, column }) => roles[column] === 'ignore' && count > 0)
    .sort((a, b) => b.count - a.count);
  const titled = roles.includes('title');
  const isNames = (column: number): boolean =>
    /author|affiliation|reference|citation/i.test(columns[column] ?? '');
  if (longest && longest.count >= (titled ? ABSTRACT_WORDS : LEAST_WORDS) && !isNames(longest.column)) {
    roles[longest.column] = 'text';
    if (!titled && second && second.count >= LEAST_WORDS && !isNames(second.column))
      roles[second.column] = 'title';
  }
  return roles;
}
