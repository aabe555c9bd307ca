import type { Project } from '../../../core/project';
import type { Preset } from '../../../methods/entities/design';
import { notify } from '../../../ui/announcements';
import { t } from '../../../ui/messages';
import { trainEntities, weighDoubts } from '../../../workers/entities/client';
import { cancelJob, startJob } from '../../../workers/hosting/job-runner';

export const trainingJobId = ({ id }: Project): string => `train entities ${id}`;
export const doubtJobId = ({ id }: Project): string => `weigh doubts ${id}`;

export function searchDoubtful(project: Project): void {
  void startJob({
    id: doubtJobId(project),
    title: t('entities.doubtJob'),
    background: true,
    resumable: true,
    run: (watch) => weighDoubts(project, watch),
  });
}

export function startTraining(project: Project, preset: Preset): void {
  // What the current recogniser doubts is about to be out of date, and training would wait for it.
  cancelJob(doubtJobId(project));
  void startJob({
    id: trainingJobId(project),
    title: t('entities.trainJob'),
    background: true,
    async run(watch) {
      const { challenger } = await trainEntities(project, preset, watch);
      notify(t(challenger ? 'entities.keptOld' : 'entities.tookNew'));
      searchDoubtful(project);
    },
  });
}
