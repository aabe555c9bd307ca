import type { RecordSubject } from '../../core/documents/document';
import type { Watch } from '../../core/progress';
import type { Project, ProjectId } from '../../core/project';
import type { Language } from '../../core/text/language';
import { LabelIndex } from '../../methods/keywords/label-index';
import { subjectsOf } from '../../methods/keywords/resolve';
import { documentChunks } from '../documents/documents';
import { getProject } from '../projects';
import { hasStaleSubjects, markSubjectsResolved } from '../vocabulary/project-vocabularies';
import { loadStoredVocabulary } from '../vocabulary/vocabularies';

/** Few enough that a decision never waits long for the table. */
const CHUNK = 500;

/** Gives a record's subjects from its keywords and its language. */
export type KeywordResolver = (keywords: readonly string[], language: Language) => RecordSubject[];

/** Loads every language of those of the project's vocabularies that are stored, so it belongs in a worker. */
export async function keywordResolver(project: Project): Promise<KeywordResolver> {
  const index = new LabelIndex(await loadStoredVocabulary(project, 'all'));
  return (keywords, record) => subjectsOf(index, keywords, { record, label: project.labelLanguage });
}

async function resolveAll(project: Project, { onProgress }: Watch): Promise<void> {
  if (project.nextOrder === 0) return;
  const resolve = await keywordResolver(project);
  for (const chunk of documentChunks(project, CHUNK, onProgress)) {
    await chunk.modify((document) => {
      const subjects = resolve(document.keywords, document.language);
      const changed = JSON.stringify(subjects) !== JSON.stringify(document.subjects);
      document.subjects = subjects;
      return changed;
    });
  }
}

/** Brings the subjects of a project's documents up to date with its vocabularies, also if they change meanwhile. */
export async function refreshSubjects(id: ProjectId, watch: Watch): Promise<void> {
  while (await hasStaleSubjects(id)) {
    const project = await getProject(id);
    if (!project) return;
    await resolveAll(project, watch);
    await markSubjectsResolved(project);
  }
}
