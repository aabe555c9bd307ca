import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Project } from '../../../core/project';
import { foldText } from '../../../core/text/fold-text';
import type { CheckedKeyword } from '../../../methods/keywords/keyword-checker';
import { exceptionCounts, keywordStates } from '../../../store/review/keyword-states';
import { ConceptDialog } from '../../../ui/concepts/concept-dialog';
import { formatCount, t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { QueueLayout } from '../../../ui/review/queue-layout';
import { ReviewList } from '../../../ui/review/review-list';
import { saveFile } from '../../../ui/save-file';
import { useLiveQuery } from '../../../ui/use-live-query';
import { Button } from '../../../ui/widgets/button';
import { SearchField } from '../../../ui/widgets/fields';
import { ToggleButtons } from '../../../ui/widgets/toggle-buttons';
import { KeywordDetails } from './keyword-details';
import {
  describeRuling,
  FILTERS,
  findingName,
  passes,
  undecidedItem,
  withState,
  type Filter,
  type KeywordItem,
} from './keyword-items';
import { replaceBy, useKeywordReview } from './use-keyword-review';

async function exportReport({ id, name, vocabularies }: Project, keywords: CheckedKeyword[]): Promise<void> {
  const { writeKeywordReport } = await import('../../../formats/keyword-report');
  const [states, exceptions] = await Promise.all([keywordStates(id), exceptionCounts(id)]);
  const reported = keywords.map((checked) => ({
    ...checked,
    state: states.get(checked.key),
    exceptions: exceptions.get(checked.key) ?? 0,
  }));
  saveFile(
    `${name} keywords.csv`,
    new Blob(writeKeywordReport(reported, vocabularies), { type: 'text/csv' }),
  );
}

function KeywordRow({ item }: { item: KeywordItem }): ReactNode {
  const { vocabularies } = useProject();
  const { keyword, records, finding, candidates, ruling } = item;
  const best =
    candidates[0] &&
    t(finding === 'unknown' ? 'keywords.closest' : 'keywords.best', { label: candidates[0].label });
  const found = [t(`keywords.finding.${findingName(finding, vocabularies)}`), best].filter(Boolean).join(' ');
  return (
    // The queue strikes out what is rejected, which a kept keyword must not be. An inline block escapes that.
    <span className="inline-block w-full align-top">
      <span className="flex items-baseline gap-2">
        <bdi className={`min-w-0 truncate font-medium ${ruling?.action === 'remove' ? 'line-through' : ''}`}>
          {keyword}
        </bdi>{' '}
        <span className="text-xs text-muted tabular-nums">{formatCount(records.length)}</span>
      </span>{' '}
      <span className="block truncate text-xs text-muted">{ruling ? describeRuling(ruling) : found}</span>
    </span>
  );
}

function Queue({ items }: { items: KeywordItem[] }): ReactNode {
  const queue = useKeywordReview(items);
  const { current, searching } = queue;
  if (!current) return <p className="text-muted">{t('keywords.noneHere')}</p>;
  return (
    <>
      <QueueLayout
        list={
          <ReviewList review={queue} label={t('keywords.title')}>
            {(item) => <KeywordRow item={item} />}
          </ReviewList>
        }
      >
        <KeywordDetails key={current.key} item={current} queue={queue} />
      </QueueLayout>
      {searching && (
        <ConceptDialog
          title={t('keywords.searchTitle', { keyword: searching.item.keyword })}
          initialQuery={searching.item.keyword}
          onChoose={(chosen) => queue.rule(searching, replaceBy(chosen))}
          onClose={() => queue.search(undefined)}
        />
      )}
    </>
  );
}

export function KeywordReview({ keywords }: { keywords: CheckedKeyword[] }): ReactNode {
  const project = useProject();
  const states = useLiveQuery(() => keywordStates(project.id), [project.id]);
  const all = useMemo(
    () => keywords.map((checked) => ({ item: undecidedItem(checked), folded: foldText(checked.key) })),
    [keywords],
  );
  const [filter, setFilter] = useState<Filter>(() =>
    keywords.some((checked) => passes('review', checked)) ? 'review' : 'all',
  );
  const [typed, setTyped] = useState('');
  const matching = useMemo(() => {
    const wanted = foldText(typed);
    return all.filter(({ folded }) => folded.includes(wanted)).map(({ item }) => item);
  }, [all, typed]);
  const items = useMemo(
    () =>
      matching.filter((item) => passes(filter, item)).map((item) => withState(item, states?.get(item.key))),
    [matching, filter, states],
  );
  if (!states) return null;

  const decided = items.filter(({ ruling }) => ruling).length;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <ToggleButtons
          label={t('keywords.show')}
          value={filter}
          onChange={setFilter}
          options={FILTERS.map((value) => ({
            value,
            label: t(`keywords.finding.${findingName(value, project.vocabularies)}`),
            count: matching.filter((item) => passes(value, item)).length,
          }))}
        />
        <SearchField
          label={t('keywords.find')}
          className="w-full sm:w-72"
          value={typed}
          onChange={setTyped}
        />
        <p className="me-auto text-sm text-muted">
          {t('keywords.progress', { decided, count: items.length })}
        </p>
        <Button icon={Download} preventFocusOnPress onPress={() => void exportReport(project, keywords)}>
          {t('keywords.export')}
        </Button>
      </div>
      <Queue key={filter} items={items} />
    </>
  );
}
