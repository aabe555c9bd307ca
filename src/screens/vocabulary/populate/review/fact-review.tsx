import { ListChecks } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { foldText } from '../../../../core/text/fold-text';
import { statesOfKind } from '../../../../store/review/decisions';
import { formatList, t } from '../../../../ui/messages';
import { useProject } from '../../../../ui/project-context';
import { isOpen } from '../../../../ui/review/use-review';
import { useLiveQuery } from '../../../../ui/use-live-query';
import { Button } from '../../../../ui/widgets/button';
import { SearchField } from '../../../../ui/widgets/fields';
import { EmptyState } from '../../../../ui/widgets/page';
import { ToggleButtons } from '../../../../ui/widgets/toggle-buttons';
import { byFact, type Ontology } from '../use-ontology';
import { FILTERS, passes, undecidedItem, type FactItem, type Filter } from './fact-items';
import { Queue } from './fact-queue';

export function FactReview({ ontology, onPlan }: { ontology: Ontology; onPlan: () => void }): ReactNode {
  const project = useProject();
  const { id, skeleton, tree, facts, accepted, run } = ontology;
  const states = useLiveQuery(
    async () => byFact(id, await statesOfKind(project.id, 'fact')),
    [project.id, id],
  );
  const [filter, setFilter] = useState<Filter>('individual');
  const [typed, setTyped] = useState('');
  const undecided = useMemo(
    () => facts.map((fact) => undecidedItem(fact, { id, skeleton, tree })),
    [facts, id, skeleton, tree],
  );
  const oracles = useMemo(
    () => [...new Set(facts.flatMap(({ evidence }) => evidence.map(({ oracle }) => oracle)))],
    [facts],
  );
  const matching = useMemo(() => {
    const wanted = foldText(typed);
    return wanted ? undecided.filter(({ label }) => foldText(label).includes(wanted)) : undecided;
  }, [undecided, typed]);
  const all = useMemo(() => {
    const obstacles = new Map(accepted.heldBack.map(({ fact, obstacle }) => [fact, obstacle]));
    return matching.map((item): FactItem => {
      const { verdict = 'none', origin, payload } = states?.get(item.key) ?? {};
      return {
        ...item,
        verdict,
        payload,
        provisional: origin === 'bulk',
        obstacle: obstacles.get(item.fact),
      };
    });
  }, [matching, states, accepted]);
  const items = useMemo(() => all.filter((item) => passes(filter, item)), [all, filter]);
  if (!states) return null;

  if (facts.length === 0) {
    const state = !run ? 'unplanned' : run.ended ? 'fruitless' : 'waiting';
    return (
      <EmptyState
        icon={ListChecks}
        title={t('populate.noProposals')}
        advice={t(`populate.noProposals.${state}`)}
      >
        {state !== 'waiting' && (
          <Button variant="primary" onPress={onPlan}>
            {t('populate.toPlan')}
          </Button>
        )}
      </EmptyState>
    );
  }
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <ToggleButtons
          label={t('populate.show')}
          value={filter}
          options={FILTERS.map((value) => ({
            value,
            label: t(`populate.filter.${value}`),
            count: all.filter((item) => passes(value, item)).length,
          }))}
          onChange={setFilter}
        />
        <SearchField
          label={t('populate.find')}
          className="min-w-48 flex-1"
          value={typed}
          onChange={setTyped}
        />
        <p className="w-full text-sm text-muted">
          {t('populate.progress', {
            decided: items.filter((item) => !isOpen(item)).length,
            count: items.length,
          })}{' '}
          {t('populate.oracles', { names: formatList(oracles) })}{' '}
          {run && run.model === undefined && t('populate.offlineRun')}
        </p>
      </div>
      <Queue key={filter} items={items} ontology={ontology} />
    </>
  );
}
