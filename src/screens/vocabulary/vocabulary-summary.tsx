import type { ReactNode } from 'react';
import { NO_LANGUAGE } from '../../core/text/language';
import { AGROVOC } from '../../core/vocabulary/agrovoc';
import type { VocabularyInfo } from '../../core/vocabulary/data';
import { formatList, languageName, t } from '../../ui/messages';

const MAX_LANGUAGES_NAMED = 6;

export function VocabularySummary({
  info,
  credited,
}: {
  info: VocabularyInfo;
  credited?: boolean;
}): ReactNode {
  const languages = Object.keys(info.languages).filter((language) => language !== NO_LANGUAGE);
  const facts = [
    t('vocabulary.size', { count: info.concepts }),
    info.branches && t('vocabulary.slice', { count: info.branches.length }),
    languages.length > MAX_LANGUAGES_NAMED
      ? t('vocabulary.languages', { count: languages.length })
      : formatList(languages.map(languageName).sort()),
    info.release && t('vocabulary.release', { release: info.release }),
  ];
  return (
    <div className="min-w-0 wrap-anywhere">
      <p className="font-semibold">
        <bdi>{info.title}</bdi>
      </p>
      <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
      {credited && info.credit && (
        <p dir="auto" className="mt-1 text-xs text-muted">
          {info.credit === AGROVOC.credit ? t('credit.agrovoc') : info.credit}
        </p>
      )}
    </div>
  );
}
