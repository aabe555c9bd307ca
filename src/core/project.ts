import type { Language } from './text/language';
import type { VocabularyInfo } from './vocabulary/data';

export type ProjectId = string;

export interface Project {
  id: ProjectId;
  name: string;
  created: string;
  /** What it is annotated with, and which release. The record outlives the stored vocabulary. */
  vocabularies: VocabularyInfo[];
  /** The language in which concepts are shown. */
  labelLanguage: Language;
  /** The score from which suggestions are offered for bulk acceptance. */
  threshold: number;
  /**
   * The `order` of the next document. Documents are written in chunks from here on, and stay unseen until one
   * last write moves it past them.
   */
  nextOrder: number;
}
