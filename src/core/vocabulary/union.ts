import { at } from '../at';
import { tabulate } from './builder';
import type { Concept, Structure, TextTable, VocabularyData } from './data';
import { breakCycles, linksOf, packLinks } from './links';

const ascending = (concepts: Concept[]): Concept[] => [...new Set(concepts)].sort((a, b) => a - b);

/**
 * Several vocabularies as one. A URI that they share is one concept, with all that each says of it. Concepts are
 * numbered alike whichever languages the parts hold.
 */
export function uniteVocabularies(parts: readonly VocabularyData[]): VocabularyData {
  if (parts.length === 1) return at(parts, 0);
  const uris = [...new Set(parts.flatMap(({ structure }) => structure.uris))].sort();
  const places = new Map(uris.map((uri, concept) => [uri, concept]));
  const sources = parts.map((part) => {
    const numbers = part.structure.uris.map((uri) => places.get(uri) ?? 0);
    return { ...part, united: (concept: Concept): Concept => at(numbers, concept) };
  });

  const byConcept = (column: 'names' | 'nameLanguages'): string[] => {
    const values = uris.map(() => '');
    // The vocabulary that was added first names a shared concept.
    for (const { structure, united } of sources.toReversed()) {
      structure[column].forEach((value, concept) => (values[united(concept)] = value));
    }
    return values;
  };
  const marked = (mark: 'tops' | 'obsolete'): Uint32Array =>
    Uint32Array.from(
      ascending(sources.flatMap(({ structure, united }) => Array.from(structure[mark], united))),
    );
  const lists = (relation: 'broader' | 'related'): Concept[][] => {
    const targets = uris.map((): Concept[] => []);
    for (const { structure, united } of sources) {
      for (const concept of structure.uris.keys()) {
        for (const target of linksOf(structure[relation], concept))
          at(targets, united(concept)).push(united(target));
      }
    }
    return targets.map(ascending);
  };
  const tables = (kind: 'labels' | 'notes'): TextTable[] => {
    const all = sources.flatMap((source) =>
      source[kind].map((table) => ({ ...table, concepts: table.concepts.map(source.united) })),
    );
    return [...new Set(all.map(({ language }) => language))].sort().map((language) => {
      const same = all.filter((table) => table.language === language);
      if (same.length === 1) return at(same, 0);
      const pending = {
        resources: same.flatMap(({ concepts }) => [...concepts]),
        kinds: same.flatMap(({ kinds }) => [...kinds]),
        texts: same.flatMap(({ texts }) => texts),
      };
      return tabulate(language, pending, Int32Array.from(uris.keys()));
    });
  };

  const parents = lists('broader');
  const ownCycles = sources.flatMap(({ structure, united }): Structure['cycles'] =>
    structure.cycles.map(([child, parent]) => [united(child), united(parent)]),
  );
  const cycles = [...ownCycles, ...breakCycles(parents)];
  const structure: Structure = {
    uris,
    names: byConcept('names'),
    nameLanguages: byConcept('nameLanguages'),
    broader: packLinks(parents),
    related: packLinks(lists('related')),
    tops: marked('tops'),
    obsolete: marked('obsolete'),
    cycles,
  };
  return { structure, labels: tables('labels'), notes: tables('notes') };
}
