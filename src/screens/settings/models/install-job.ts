import type { Progress } from '../../../core/progress';
import type { Role } from '../../../models/catalogue';
import { notify } from '../../../ui/announcements';
import { t } from '../../../ui/messages';
import { startJob, type Outcome } from '../../../workers/hosting/job-runner';
import { installModel } from '../../../workers/models/model-install';
import type { ModelOrigin } from '../../../workers/models/model-install.worker';

const STEPS = ['download', 'compile', 'check'] as const;

export const installJobId = (role: Role): string => `install-${role}`;

function inWords(progress: Progress): Progress {
  const step = STEPS.find((known) => known === progress.step);
  return { ...progress, step: step && t(`models.step.${step}`) };
}

export function startInstall(role: Role, name: string, origin: ModelOrigin): Promise<Outcome<void>> {
  return startJob({
    id: installJobId(role),
    title: t('models.installing', { name }),
    async run({ signal, onProgress }) {
      // Asks the browser not to evict what, in the field, cannot be had again. It may refuse.
      void navigator.storage.persist();
      const installed = await installModel(role, origin, {
        signal,
        onProgress: (progress) => onProgress(inWords(progress)),
      });
      notify(t('models.installedNow', { name: installed }));
    },
  });
}
