import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { pendingRelease } from '../../../core/vocabulary/releases';
import { storedVocabularies } from '../../../store/vocabulary/vocabularies';
import { t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { useLiveQuery } from '../../../ui/use-live-query';
import { Notice } from '../../../ui/widgets/notice';

export const RELEASES_PATH = '/vocabulary/releases';

/** Shown for as long as the project uses a release that a stored one follows. */
export function ReleaseNotice(): ReactNode {
  const pending = pendingRelease(useProject().vocabularies, useLiveQuery(storedVocabularies) ?? []);
  if (!pending) return null;
  return (
    <Notice>
      {t('releases.pending', { title: pending.later.title })}{' '}
      <Link to={RELEASES_PATH} className="link">
        {t('releases.see')}
      </Link>
    </Notice>
  );
}
