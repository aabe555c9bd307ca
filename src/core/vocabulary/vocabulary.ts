import { at } from '../at';
import { countBelow } from '../lists';
import { NO_LANGUAGE, type Language } from '../text/language';
import {
  LABEL_KINDS,
  NOTE_KINDS,
  type Concept,
  type LabelKind,
  type Links,
  type NoteKind,
  type Structure,
  type TextTable,
  type Uri,
  type VocabularyData,
} from './data';
import { invertLinks, linksOf, reachable } from './links';

interface ConceptText<Kind> {
  concept: Concept;
  kind: Kind;
  text: string;
  language: Language;
  /** Whether the project added it. */
  added?: boolean;
}

export type Label = ConceptText<LabelKind>;
export type Note = ConceptText<NoteKind>;

/** What a concept is called on screen. `fallback` is set when that is not in the language asked for. */
export interface Name {
  text: string;
  language: Language;
  fallback: boolean;
}

function rowOf<Kind>(table: TextTable, row: number, kinds: readonly Kind[]): ConceptText<Kind> {
  return {
    concept: at(table.concepts, row),
    kind: at(kinds, at(table.kinds, row)),
    text: at(table.texts, row),
    language: table.language,
    ...(table.added && { added: true }),
  };
}

export function labelAt(table: TextTable, row: number): Label {
  return rowOf(table, row, LABEL_KINDS);
}

function textsOf<Kind>(tables: TextTable[], concept: Concept, kinds: readonly Kind[]): ConceptText<Kind>[] {
  const found: ConceptText<Kind>[] = [];
  for (const table of tables) {
    for (let row = countBelow(table.concepts, concept); table.concepts[row] === concept; row++) {
      found.push(rowOf(table, row, kinds));
    }
  }
  return found;
}

interface Lookups {
  concepts: Map<Uri, Concept>;
  narrower: Links;
}

/** Accepting a synonym makes a new view of the same structure, between two key presses. */
const lookups = new WeakMap<Structure, Lookups>();

/** A read-only view of a vocabulary, with whichever languages were loaded. Its hierarchy has no cycles. */
export class Vocabulary {
  readonly data: VocabularyData;
  readonly #concepts: Map<Uri, Concept>;
  readonly #narrower: Links;
  readonly #obsolete: Set<Concept>;
  readonly #labelsIn = new Map<Language, Label[]>();

  constructor(data: VocabularyData) {
    this.data = data;
    const known = lookups.get(data.structure) ?? {
      concepts: new Map(data.structure.uris.map((uri, concept) => [uri, concept])),
      narrower: invertLinks(data.structure.broader),
    };
    lookups.set(data.structure, known);
    this.#concepts = known.concepts;
    this.#narrower = known.narrower;
    this.#obsolete = new Set(data.structure.obsolete);
  }

  get size(): number {
    return this.data.structure.uris.length;
  }

  find(uri: Uri): Concept | undefined {
    return this.#concepts.get(uri);
  }

  uri(concept: Concept): Uri {
    return at(this.data.structure.uris, concept);
  }

  isObsolete(concept: Concept): boolean {
    return this.#obsolete.has(concept);
  }

  broader(concept: Concept): Concept[] {
    return linksOf(this.data.structure.broader, concept);
  }

  narrower(concept: Concept): Concept[] {
    return linksOf(this.#narrower, concept);
  }

  related(concept: Concept): Concept[] {
    return linksOf(this.data.structure.related, concept);
  }

  /** Nearest first. */
  ancestors(concept: Concept): Concept[] {
    return reachable(this.data.structure.broader, concept);
  }

  /** Nearest first. */
  descendants(concept: Concept): Concept[] {
    return reachable(this.#narrower, concept);
  }

  /** One way down from a root to the concept, both included. */
  path(concept: Concept): Concept[] {
    const path = [concept];
    for (let up = this.broader(concept)[0]; up !== undefined; up = this.broader(up)[0]) path.push(up);
    return path.reverse();
  }

  name(concept: Concept, language: Language): Name {
    const [own] = this.labels(concept, language);
    if (own && own.kind !== 'hidden') return { text: own.text, language: own.language, fallback: false };
    const { names, nameLanguages } = this.data.structure;
    const found = at(nameLanguages, concept);
    return {
      text: at(names, concept),
      language: found,
      fallback: found !== language && found !== NO_LANGUAGE,
    };
  }

  /** A concept's labels in one language, the preferred one first; with no language, in all that are loaded. */
  labels(concept: Concept, language?: Language): Label[] {
    return textsOf(language === undefined ? this.data.labels : this.#tables(language), concept, LABEL_KINDS);
  }

  notes(concept: Concept): Note[] {
    return textsOf(this.data.notes, concept, NOTE_KINDS);
  }

  /** Every label that may be suggested in a language, the added ones last: the rows of a label vector index. */
  labelsIn(language: Language): readonly Label[] {
    const labels =
      this.#labelsIn.get(language) ??
      this.#tables(language)
        .flatMap((table) => table.texts.map((_, row) => labelAt(table, row)))
        .filter(({ concept }) => !this.isObsolete(concept));
    this.#labelsIn.set(language, labels);
    return labels;
  }

  #tables(language: Language): TextTable[] {
    const tables = [...new Set([language, NO_LANGUAGE])].flatMap((wanted) =>
      this.data.labels.filter((table) => table.language === wanted),
    );
    return [...tables.filter(({ added }) => !added), ...tables.filter(({ added }) => added)];
  }
}
