import type { DocumentId } from '../../core/documents/document';
import type { ProjectId } from '../../core/project';
import type { BatchId, Judgement } from '../../core/review/decision';
import type { Proposal, ProposalKey } from '../../core/review/proposal';
import { isOfKind, stateOf, type State } from '../../core/review/state';
import { work } from '../databases';
import { diskFull, withRoom } from '../disk-space';
import { decisions, ofKind, states, steps, under, type Step } from '../tables';
import { appendBatch, LOG_TABLES } from './decision-log';
import { currentReviewer } from './reviewer';

async function inLog<T>(change: () => Promise<T>): Promise<T> {
  const done = await withRoom(() => work.transaction('rw', [...LOG_TABLES, 'steps'], change));
  diskFull.setState(false);
  return done;
}

/** The judgements that put back what a batch replaced. */
async function inverseOf(project: ProjectId, batch: BatchId): Promise<Judgement[]> {
  const made = await decisions.where('[project+batch]').equals([project, batch]).toArray();
  // One request for all: Dexie loses hold of its transaction among a hundred async functions that run side by side.
  const replaced = await decisions.bulkGet(
    made.flatMap(({ supersedes }) => supersedes.map((id): [ProjectId, string] => [project, id])),
  );
  const byId = new Map(replaced.map((decision) => [decision?.id, decision]));
  return made.map(({ proposal, label, origin, supersedes }) => {
    const earlier = stateOf(supersedes.flatMap((id) => byId.get(id) ?? []));
    return earlier ?? { proposal, label, origin, verdict: 'none' };
  });
}

function reverseTop(project: ProjectId, from: Step['stack'], to: Step['stack']): Promise<Judgement[]> {
  return inLog(async () => {
    const top = (): Promise<Step | undefined> =>
      steps.where('[project+stack]').equals([project, from]).last();
    // A batch whose documents were deleted has nothing left to reverse, and is passed over.
    for (let step = await top(); step?.id !== undefined; step = await top()) {
      await steps.delete(step.id);
      const inverse = await inverseOf(project, step.batch);
      if (inverse.length === 0) continue;
      await steps.add({ project, stack: to, batch: await appendBatch(project, inverse) });
      return inverse;
    }
    return [];
  });
}

/** Saves judgements as one step of undo. They are on disk, all or none, when the promise resolves. */
export async function decide(project: ProjectId, judgements: readonly Judgement[]): Promise<void> {
  if (judgements.length === 0) return;
  await inLog(async () => {
    await steps.where('[project+stack]').equals([project, 'redo']).delete();
    await steps.add({ project, stack: 'undo', batch: await appendBatch(project, judgements) });
  });
}

/** Returns the judgements that now stand again; none when there was nothing to undo. */
export function undo(project: ProjectId): Promise<Judgement[]> {
  return reverseTop(project, 'undo', 'redo');
}

export function redo(project: ProjectId): Promise<Judgement[]> {
  return reverseTop(project, 'redo', 'undo');
}

export async function hasStep(project: ProjectId, stack: Step['stack']): Promise<boolean> {
  return (await steps.where('[project+stack]').equals([project, stack]).first()) !== undefined;
}

/** Where the current reviewer stands on every proposal of these documents. */
export async function readStates(
  project: ProjectId,
  ids: readonly DocumentId[],
): Promise<Map<ProposalKey, State>> {
  const reviewer = await currentReviewer(project);
  const rows = await Promise.all(ids.map((id) => under(states, project, reviewer, id).toArray()));
  return new Map(rows.flat().map((row) => [row.key, row]));
}

/** The current reviewer's standing verdicts of one kind that belongs to no document. */
export async function statesOfKind<Kind extends Proposal['kind']>(
  project: ProjectId,
  kind: Kind,
): Promise<State<Extract<Proposal, { kind: Kind }>>[]> {
  const rows = await ofKind(project, await currentReviewer(project), kind).toArray();
  return rows.filter(({ verdict }) => verdict !== 'none').filter(isOfKind(kind));
}
