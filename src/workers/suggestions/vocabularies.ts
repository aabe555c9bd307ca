import type { Project } from '../../core/project';
import type { Language } from '../../core/text/language';
import { vocabularyKey } from '../../core/vocabulary/info';
import type { Vocabulary } from '../../core/vocabulary/vocabulary';
import { holdVocabulary } from '../../store/vocabulary/vocabularies';

/** Each holds one language's labels and all that is built from them, so few are kept. */
const OPEN_VOCABULARIES = 4;

const open = new Map<string, () => Promise<Vocabulary>>();

export function vocabularyOf(project: Project, language: Language): Promise<Vocabulary> {
  const key = `${project.id} ${vocabularyKey(project.vocabularies)} ${language}`;
  const current = open.get(key) ?? holdVocabulary(project, [language]);
  open.delete(key);
  open.set(key, current);
  for (const oldest of [...open.keys()].slice(0, -OPEN_VOCABULARIES)) open.delete(oldest);
  return current();
}
