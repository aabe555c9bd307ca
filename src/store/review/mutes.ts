import type { ProjectId } from '../../core/project';
import type { MuteProposal } from '../../core/review/mute';
import type { State } from '../../core/review/state';
import { statesOfKind } from './decisions';

/** The current reviewer's. */
export async function readMutes(project: ProjectId): Promise<State<MuteProposal>[]> {
  return (await statesOfKind(project, 'mute')).filter(({ verdict }) => verdict === 'accept');
}
