import type { Project } from '../../core/project';
import { safeFileName } from '../../formats/file-name';
import type { Share } from '../../store/backup/project-entries';
import { currentMark, recordBackup } from '../../store/backup/unsaved-work';
import { isDiskFull } from '../../store/disk-space';
import { readSelf } from '../../store/review/reviewer';
import { writeProjectFile } from '../../workers/backup/client';
import { startJob } from '../../workers/hosting/job-runner';
import { notify } from '../announcements';
import { t } from '../messages';
import { saveFile } from '../save-file';

/** Such as `Soil survey 2026-05-04.sheaf`, by the user's own calendar. */
export function projectFileName(stem: string, tag?: string): string {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return `${[safeFileName(stem), day, tag].filter(Boolean).join(' ')}.sheaf`;
}

export function downloadBackup({ id, name }: Project): void {
  void startJob({
    id: `backup:${id}`,
    title: t('backup.writing'),
    async run(watch) {
      const mark = await currentMark(id);
      const fileName = projectFileName(name);
      saveFile(fileName, await writeProjectFile(id, undefined, watch));
      notify(t('backup.written', { name: fileName }));
      await recordBackup(id, mark).catch((error: unknown) => {
        // The backup is what a full disk calls for, and it has been made.
        if (!isDiskFull(error)) throw error;
      });
    },
  });
}

export function downloadShare({ id, name }: Project, share: Share): void {
  void startJob({
    id: `share:${crypto.randomUUID()}`,
    title: t('share.writing'),
    async run(watch) {
      const fileName = projectFileName(
        t('share.fileName', { project: name, name: (await readSelf(id)).name }),
      );
      saveFile(fileName, await writeProjectFile(id, share, watch));
      notify(t('backup.written', { name: fileName }));
    },
  });
}
