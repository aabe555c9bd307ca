// Holds a project's vocabularies in all their languages, so that the page need not.
import { memoByObject } from '../../core/memo';
import type { Project } from '../../core/project';
import type { Uri, VocabularyInfo } from '../../core/vocabulary/data';
import { vocabularyKey } from '../../core/vocabulary/info';
import type { Label, Name, Note, Vocabulary } from '../../core/vocabulary/vocabulary';
import { ConceptFinder } from '../../methods/search/concept-finder';
import { holdVocabulary, loadVocabularyData } from '../../store/vocabulary/vocabularies';
import { serve } from '../hosting/serve';

export interface ConceptHit {
  uri: Uri;
  name: Name;
  /** The label that matched, when it is not the name. */
  matched?: Label;
  broader?: string;
}

export interface ConceptTexts {
  labels: Label[];
  notes: Note[];
  /** The vocabularies that have the concept. */
  sources: VocabularyInfo[];
}

export type Source = Pick<Project, 'id' | 'vocabularies' | 'labelLanguage'>;

const MAX_HITS = 30;

let held:
  | {
      key: string;
      current: () => Promise<Vocabulary>;
      last?: { edition: number; vocabulary: Vocabulary };
      uris?: Promise<Set<Uri>[]>;
    }
  | undefined;

function hold(project: Source): NonNullable<typeof held> {
  const key = `${project.id} ${vocabularyKey(project.vocabularies)}`;
  if (held?.key !== key) held = { key, current: holdVocabulary(project, 'all') };
  return held;
}

async function vocabularyAt(project: Source, edition: number | undefined): Promise<Vocabulary> {
  const own = hold(project);
  if (own.last && own.last.edition === edition) return own.last.vocabulary;
  const vocabulary = await own.current();
  if (edition !== undefined) own.last = { edition, vocabulary };
  return vocabulary;
}

async function sourcesOf(project: Source, uri: Uri): Promise<VocabularyInfo[]> {
  const urisOf = async (info: VocabularyInfo): Promise<Set<Uri>> =>
    new Set((await loadVocabularyData(info, [])).structure.uris);
  const uris = await (hold(project).uris ??= Promise.all(project.vocabularies.map(urisOf)));
  return project.vocabularies.filter((_, index) => uris[index]?.has(uri));
}

const finderOf = memoByObject((vocabulary: Vocabulary) => new ConceptFinder(vocabulary));

const api = {
  async search(project: Source, query: string, edition?: number): Promise<ConceptHit[]> {
    const language = project.labelLanguage;
    const vocabulary = await vocabularyAt(project, edition);
    return finderOf(vocabulary)
      .find(query, language, MAX_HITS)
      .map((label) => {
        const name = vocabulary.name(label.concept, language);
        const [parent] = vocabulary.broader(label.concept);
        return {
          uri: vocabulary.uri(label.concept),
          name,
          matched: label.text === name.text ? undefined : label,
          broader: parent === undefined ? undefined : vocabulary.name(parent, language).text,
        };
      });
  },

  async texts(project: Source, uri: Uri): Promise<ConceptTexts> {
    const vocabulary = await hold(project).current();
    const concept = vocabulary.find(uri);
    if (concept === undefined) return { labels: [], notes: [], sources: [] };
    const sources = await sourcesOf(project, uri);
    return { labels: vocabulary.labels(concept), notes: vocabulary.notes(concept), sources };
  },
};

export type ConceptsWorker = typeof api;

serve(api);
