import { createStore } from 'zustand/vanilla';
import type { ProjectId } from '../core/project';
import type { Judgement } from '../core/review/decision';
import type { Proposal } from '../core/review/proposal';
import { redo, undo } from '../store/review/decisions';
import { notify } from './announcements';
import { t } from './messages';

/** The proposals that the last undo or redo changed. A screen listens, to bring them into view. */
export const reversed = createStore<{ proposals: Proposal[] }>(() => ({ proposals: [] }));

function report(message: 'history.undone' | 'history.redone', judgements: Judgement[]): void {
  notify(t(message, { count: judgements.length, label: judgements[0]?.label ?? '' }));
  reversed.setState({ proposals: judgements.map(({ proposal }) => proposal) });
}

export async function undoStep(project: ProjectId): Promise<void> {
  report('history.undone', await undo(project));
}

export async function redoStep(project: ProjectId): Promise<void> {
  report('history.redone', await redo(project));
}
