import type { ProjectId } from '../../core/project';
import type { Entry } from '../../formats/backup/schema';
import { work } from '../databases';
import { discardUnfinishedImport } from '../documents/import-cleanup';
import { deleteProject, getProject } from '../projects';
import { defineSetting } from '../settings';
import { under } from '../tables';

/** What a merge will change in its last transaction. */
export const arrivals = work.table<
  { project: ProjectId; chunk: number; entries: Entry[] },
  [ProjectId, number]
>('arrivals');

/** A project that is being restored has no row of its own yet, so this list is the only trace of it. */
const unfinished = defineSetting<ProjectId[]>('unfinished-merges', []);

export const unfinishedMerges = unfinished.get;

export function markUnfinished(project: ProjectId, begun: boolean): Promise<void> {
  return work.transaction('rw', ['settings'], async () => {
    const others = (await unfinished.get()).filter((id) => id !== project);
    await unfinished.set(begun ? [...others, project] : others);
  });
}

/** Erases what a merge or an import wrote before it was stopped. The caller holds the project's `importLock`. */
export async function discardUnfinishedMerge(project: ProjectId): Promise<void> {
  await under(arrivals, project).delete();
  if (await getProject(project)) await discardUnfinishedImport(project);
  else await deleteProject(project);
  await markUnfinished(project, false);
}
