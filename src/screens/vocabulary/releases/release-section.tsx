import { CircleCheck } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Progress } from '../../../core/progress';
import type { VocabularyInfo } from '../../../core/vocabulary/data';
import { usualReleases, type ReleasePair } from '../../../core/vocabulary/releases';
import { replaceVocabulary } from '../../../store/vocabulary/project-vocabularies';
import { storedVocabularies } from '../../../store/vocabulary/vocabularies';
import { notify } from '../../../ui/announcements';
import { refreshSubjects } from '../../../ui/concepts/refresh-subjects';
import { t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { useAnswer } from '../../../ui/use-answer';
import { useLiveQuery } from '../../../ui/use-live-query';
import { Button } from '../../../ui/widgets/button';
import { Select } from '../../../ui/widgets/fields';
import { Notice } from '../../../ui/widgets/notice';
import { EmptyState } from '../../../ui/widgets/page';
import { ProgressBar } from '../../../ui/widgets/progress-bar';
import { compareReleases } from '../../../workers/vocabulary/releases';
import { WithVocabulary } from '../with-vocabulary';
import { ChangeReview } from './change-review';

function Comparison({ pair }: { pair: ReleasePair }): ReactNode {
  // The changes are those of the moment at which the pair was chosen; moving to the later release keeps the list.
  const [asked] = useState({ project: useProject(), pair });
  const [progress, onProgress] = useState<Progress>();
  const { value: changes, error } = useAnswer(
    useCallback(
      (signal: AbortSignal) => compareReleases(asked.project, asked.pair, { signal, onProgress }),
      [asked],
    ),
  );
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!changes) {
    return (
      <div className="flex max-w-sm flex-col gap-2 text-muted">
        {t('releases.comparing')}
        <ProgressBar label={t('releases.comparing')} progress={progress} />
      </div>
    );
  }
  if (changes.length > 0) return <ChangeReview changes={changes} later={pair.later} />;
  const advice = t(pair.earlier ? 'releases.noneAdvice' : 'releases.addAdvice');
  return <EmptyState icon={CircleCheck} title={t('releases.none')} advice={advice} />;
}

function optionFor({ id, title, release, concepts }: VocabularyInfo): { value: string; label: string } {
  return {
    value: id,
    label: [title, release, t('vocabulary.size', { count: concepts })].filter(Boolean).join(' · '),
  };
}

export default function ReleaseSection(): ReactNode {
  const project = useProject();
  const stored = useLiveQuery(storedVocabularies);
  const [chosen, choose] = useState<ReleasePair>();
  if (!stored) return null;
  const pair = chosen ?? usualReleases(project.vocabularies, stored);
  if (!pair) return <WithVocabulary>{() => null}</WithVocabulary>;

  const { earlier, later } = pair;
  const find = (wanted: string): VocabularyInfo | undefined => stored.find(({ id }) => id === wanted);
  // A release that was freed is left too.
  const leaving = project.vocabularies.filter(
    ({ id, title }) => id === earlier?.id || (title === later.title && !find(id)),
  );
  const move = async (): Promise<void> => {
    choose(pair);
    await replaceVocabulary(project.id, leaving, later);
    notify(t('releases.moved'));
    await refreshSubjects(project.id);
  };
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <Select
          label={t('releases.earlier')}
          className="min-w-56 flex-1"
          value={earlier?.id ?? ''}
          options={[
            { value: '', label: t('releases.noEarlier') },
            ...stored.filter(({ id }) => id !== later.id).map(optionFor),
          ]}
          onChange={(id) => choose({ earlier: find(id), later })}
        />
        <Select
          label={t('releases.later')}
          className="min-w-56 flex-1"
          value={later.id}
          options={stored.map(optionFor)}
          onChange={(id) =>
            choose({ earlier: id === earlier?.id ? later : earlier, later: find(id) ?? later })
          }
        />
        {leaving.length > 0 && (
          <Button variant="primary" preventFocusOnPress onPress={() => void move()}>
            {t('releases.move')}
          </Button>
        )}
      </div>
      <Comparison key={`${earlier?.id ?? ''} ${later.id}`} pair={pair} />
    </>
  );
}
