import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { shareWithInterval } from '../../../methods/evaluate/interval';
import { isAttested, isKept } from '../../../methods/synonyms/confidence';
import { formatCount, formatPercent, t } from '../../../ui/messages';
import { Button } from '../../../ui/widgets/button';
import { Notice } from '../../../ui/widgets/notice';
import { ProgressBar } from '../../../ui/widgets/progress-bar';
import type { SynonymReport } from '../../../workers/synonyms/synonyms.worker';
import type { SynonymItem } from './synonym-items';
import type { Search } from './use-synonym-search';

export function SearchStatus({ search }: { search: Search }): ReactNode {
  const { report, progress, error, running, stop, restart } = search;
  if (running) {
    const step = t(`synonyms.step.${!report || report.step === 'done' ? 'wording' : report.step}`);
    return (
      <div className="flex flex-wrap items-center gap-x-3 text-sm text-muted">
        {step}
        <div className="w-32">
          <ProgressBar label={step} progress={progress} />
        </div>
        <Button variant="quiet" preventFocusOnPress onPress={stop}>
          {t('synonyms.stop')}
        </Button>
      </div>
    );
  }
  if (error !== undefined || report?.step !== 'done') {
    return (
      <Notice tone={error ? 'error' : 'info'}>
        {error ?? t('synonyms.stopped')}{' '}
        <Button preventFocusOnPress onPress={restart}>
          {t('synonyms.resume')}
        </Button>
      </Notice>
    );
  }
  const { hasEncoder, hasMaskedLm, calibration, documents } = report;
  return (
    <p data-testid="basis" className="text-xs text-muted">
      {t('synonyms.basis', { count: documents })} {!hasEncoder && t('synonyms.noEncoder')}{' '}
      {!hasMaskedLm && t('synonyms.noMaskedLm')}{' '}
      {calibration && calibration !== 'calibrated' && t(`synonyms.calibration.${calibration}`)}
      {!(hasEncoder && hasMaskedLm) && (
        <Link to="/settings/models" className="link">
          {t('synonyms.models')}
        </Link>
      )}
    </p>
  );
}

/** Verdicts given in bulk, and an editor's own labels, say nothing about the method. */
function precisionOf(items: readonly SynonymItem[]): string {
  const judged = items.filter(
    ({ state, source, verdict }) =>
      state?.origin === 'reviewed' && source !== 'editor' && (verdict === 'accept' || verdict === 'reject'),
  );
  if (judged.length === 0) return t('synonyms.noPrecision');
  const right = judged.filter(({ verdict }) => verdict === 'accept').length;
  const { share, low, high } = shareWithInterval(right, judged.length);
  return t('synonyms.precision', {
    right,
    count: judged.length,
    share: formatPercent(share),
    low: formatPercent(low),
    high: formatPercent(high),
  });
}

/** `found` are the search's own candidates, and `all` have the verdicts too. */
export function Funnel(props: {
  report: SynonymReport;
  found: readonly SynonymItem[];
  all: readonly SynonymItem[];
}): ReactNode {
  const { report, found, all } = props;
  const counts = {
    overlaps: report.overlaps,
    candidates: report.made,
    attested: found.filter(isAttested).length,
    kept: found.filter(isKept).length,
  };
  return (
    <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1 text-sm">
      <ol aria-label={t('synonyms.funnel')} className="flex flex-wrap gap-x-5">
        {(['overlaps', 'candidates', 'attested', 'kept'] as const).map((stage) => (
          <li key={stage} title={t(`synonyms.funnelAbout.${stage}`)}>
            <span className="text-muted">{t(`synonyms.funnel.${stage}`)}</span>{' '}
            <span className="font-semibold tabular-nums">{formatCount(counts[stage])}</span>
          </li>
        ))}
      </ol>
      <p className="text-muted">{precisionOf(all)}</p>
    </div>
  );
}
