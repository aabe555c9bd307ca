import { groupBy } from '../../core/lists';
import type { ProjectId } from '../../core/project';
import type { Proposal } from '../../core/review/proposal';
import type { State } from '../../core/review/state';
import { OVERLAY_KINDS, overlayOf, type Overlay } from '../../core/vocabulary/overlay';
import { generalBallots, isDisputed, type Ballot } from '../../methods/agreement/ballots';
import { ofKind } from '../tables';
import { currentReviewer, teamOf } from './reviewer';

/** Everyone's verdicts on the project's proposals of some kinds, with the adjudications that hold. */
export async function readBallots(project: ProjectId, kinds: readonly Proposal['kind'][]): Promise<Ballot[]> {
  const team = await teamOf(project);
  const rows = await Promise.all(
    team.flatMap(({ id }) =>
      [...kinds, 'adjudication' as const].map((kind) => ofKind(project, id, kind).toArray()),
    ),
  );
  const standing = rows.flat().filter(({ verdict }) => verdict !== 'none');
  return generalBallots(groupBy(standing, ({ key }) => key));
}

/** An adjudication counts first, then the current reviewer's own verdict, then colleagues' if they agree. */
export async function standingStates(
  project: ProjectId,
  kinds: readonly Proposal['kind'][],
): Promise<State[]> {
  const self = await currentReviewer(project);
  return (await readBallots(project, kinds)).flatMap((ballot) => {
    const { proposal, ruling, votes } = ballot;
    if (ruling) return { ...ruling, proposal };
    const own = votes.find(({ reviewer }) => reviewer === self);
    return (own ?? (isDisputed(ballot) ? undefined : votes[0]))?.state ?? [];
  });
}

export async function readOverlay(project: ProjectId): Promise<Overlay> {
  return overlayOf(await standingStates(project, OVERLAY_KINDS));
}
