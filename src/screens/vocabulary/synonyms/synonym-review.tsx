import { useMemo, useState, type ReactNode } from 'react';
import { foldText } from '../../../core/text/fold-text';
import { standingOf } from '../../../formats/proposals/proposal-sheet';
import { readLiterature } from '../../../store/results/literature';
import { statesOfKind } from '../../../store/review/decisions';
import { InLanguage } from '../../../ui/concepts/concept-name';
import { formatCount, t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { QueueLayout } from '../../../ui/review/queue-layout';
import { ReviewList } from '../../../ui/review/review-list';
import { useLiveQuery } from '../../../ui/use-live-query';
import { SearchField, Select } from '../../../ui/widgets/fields';
import type { SynonymReport, SynonymSearch } from '../../../workers/synonyms/synonyms.worker';
import type { Workspace } from './concept-labels';
import { LiteratureDialog } from './literature-dialog';
import { Funnel, SearchStatus } from './search-status';
import { SynonymCard } from './synonym-card';
import { choiceOf, isIn, rankedItems, VIEWS, withStates, type SynonymItem, type View } from './synonym-items';
import { useSynonymReview } from './use-synonym-review';
import type { Search } from './use-synonym-search';
import { EditDialog, GroupDialog } from './verdict-dialogs';

function SynonymRow({ item, counted }: { item: SynonymItem; counted: boolean }): ReactNode {
  const [choice, standing] = [choiceOf(item), standingOf(item)];
  const use = item.usage
    ? t('synonyms.usesShort', { count: item.usage.count })
    : counted && t(`synonyms.standing.${standing}`);
  const remarks = [choice ? t(`choice.label.${choice}`) : use, item.owner && t('synonyms.takenShort')].filter(
    Boolean,
  );
  return (
    <>
      <span className="block truncate font-medium">
        <InLanguage text={item.label} language={item.proposal.language} />
      </span>{' '}
      <span className="block truncate text-xs text-muted">
        {t('synonyms.for')} <bdi>{item.name}</bdi>
        {['', ...remarks].join(' · ')}
      </span>
    </>
  );
}

interface QueueProps extends Workspace {
  shown: SynonymItem[];
  all: SynonymItem[];
  /** The keys of the labels that were looked for in the documents. */
  counted: ReadonlySet<string>;
}

function Queue({ shown, all, counted, ...workspace }: QueueProps): ReactNode {
  const queue = useSynonymReview(shown, all);
  const { current, opened } = queue;
  const isCounted = ({ key, label, text }: SynonymItem): boolean => counted.has(key) && label === text;
  if (!current) return <p className="text-muted">{t('synonyms.noneHere')}</p>;
  return (
    <>
      <QueueLayout
        list={
          <ReviewList
            review={queue}
            label={t('synonyms.candidates')}
            sectionOf={(item) => t(`synonyms.tier.${item.tier}`)}
          >
            {(item) => <SynonymRow item={item} counted={isCounted(item)} />}
          </ReviewList>
        }
      >
        <SynonymCard
          key={current.key}
          item={current}
          queue={queue}
          counted={isCounted(current)}
          {...workspace}
        />
      </QueueLayout>
      {opened === 'edit' && <EditDialog item={current} queue={queue} {...workspace} />}
      {opened === 'group' && <GroupDialog item={current} queue={queue} />}
      {opened === 'literature' && <LiteratureDialog item={current} queue={queue} />}
    </>
  );
}

interface Props extends Workspace, SynonymSearch {
  search: Search;
  report: SynonymReport;
  view: View;
  onView: (view: View) => void;
}

export function SynonymReview({
  search,
  report,
  view,
  onView,
  vocabulary,
  language,
  branch,
}: Props): ReactNode {
  const project = useProject();
  const states = useLiveQuery(() => statesOfKind(project.id, 'label'), [project.id]);
  const literature = useLiveQuery(() => readLiterature(project.id), [project.id]);
  const [typed, setTyped] = useState('');
  const setting = useMemo(
    () => literature && { vocabulary, language, branch, literature },
    [vocabulary, language, branch, literature],
  );
  const found = useMemo(() => (setting ? rankedItems(report.candidates, setting) : []), [report, setting]);
  const counted = useMemo(
    () => new Set(report.step === 'documents' ? [] : found.map(({ key }) => key)),
    [report, found],
  );
  const all = useMemo(
    () => (setting && states ? withStates(found, states, setting) : []),
    [found, states, setting],
  );
  const matching = useMemo(() => {
    const wanted = foldText(typed);
    return wanted ? all.filter(({ label, name }) => foldText(`${label} ${name}`).includes(wanted)) : all;
  }, [all, typed]);
  const shown = useMemo(() => matching.filter((item) => isIn(view, item)), [matching, view]);
  const options = useMemo(
    () => VIEWS.map((value) => ({ value, count: matching.filter((item) => isIn(value, item)).length })),
    [matching],
  );
  if (!states || !setting) return null;

  return (
    <>
      <Funnel report={report} found={found} all={all} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Select
          label={t('synonyms.show')}
          hideLabel
          className="w-full sm:w-64"
          value={view}
          options={options.map(({ value, count }) => ({
            value,
            label: `${t(`synonyms.view.${value}`)} (${formatCount(count)})`,
          }))}
          onChange={onView}
        />
        <SearchField
          label={t('synonyms.find')}
          className="w-full sm:w-56"
          value={typed}
          onChange={setTyped}
        />
        <div className="min-w-56 flex-1">
          <SearchStatus search={search} />
        </div>
      </div>
      <Queue
        key={`${view} ${typed}`}
        shown={shown}
        all={all}
        counted={counted}
        vocabulary={vocabulary}
        language={language}
      />
    </>
  );
}
