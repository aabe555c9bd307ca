import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../core/failure';
import type { Sides } from '../../../core/review/mapping';
import type { VocabularyInfo } from '../../../core/vocabulary/data';
import { t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import type { Answer } from '../../../ui/use-answer';
import { Dialog } from '../../../ui/widgets/dialog';
import { mappingsHost } from '../../../workers/align/client';
import type { ImportReport } from '../../../workers/align/mappings.worker';
import { FileDrop } from './file-drop';

const SHOWN_PROBLEMS = 20;

function Report({ report }: { report: ImportReport }): ReactNode {
  const { added, problems } = report;
  return (
    <>
      <p className="font-semibold">{t('align.import.added', { count: added })}</p>
      {(['known', 'differing', 'elsewhere'] as const).map(
        (name) => report[name] > 0 && <p key={name}>{t(`align.import.${name}`, { count: report[name] })}</p>,
      )}
      {problems.length > 0 && <p>{t('align.import.problems', { count: problems.length })}</p>}
      <ul className="text-muted wrap-anywhere">
        {problems.slice(0, SHOWN_PROBLEMS).map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </>
  );
}

export function ImportDialog({
  infos,
  onClose,
}: {
  infos: Sides<VocabularyInfo>;
  onClose: () => void;
}): ReactNode {
  const project = useProject();
  const [reading, setReading] = useState<Answer<ImportReport>>({ pending: false });
  const take = (file: File): void => {
    setReading({ pending: true });
    mappingsHost
      .call((worker) => worker.importFile(project, infos, file))
      .then(
        (value) => setReading({ pending: false, value }),
        (error: unknown) => setReading({ pending: false, error: messageOf(error) }),
      );
  };
  return (
    <Dialog title={t('align.import.title')} onClose={onClose}>
      <div className="flex flex-col gap-4 text-sm">
        <p>{t('align.import.about')}</p>
        <FileDrop reading={reading} onFile={take} />
        <div role="status">{reading.value && <Report report={reading.value} />}</div>
      </div>
    </Dialog>
  );
}
