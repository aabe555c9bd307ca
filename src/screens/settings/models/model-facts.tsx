import type { ReactNode } from 'react';
import { bytesOfModel, type Manifest } from '../../../models/compiled-model';
import type { ModelRow } from '../../../store/models/models';
import { formatBytes, formatPercent, t } from '../../../ui/messages';

export function Facts({ facts }: { facts: [term: string, value: string][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[minmax(5rem,max-content)_1fr] gap-x-3 gap-y-1 text-sm">
      {facts.map(([term, value]) => (
        <div key={term} className="contents">
          <dt className="text-muted">{term}</dt>
          <dd className="wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function runsOn({ placement, failedGpu }: Partial<ModelRow> = {}): string {
  const where = placement
    ? t(`models.runsOn.${placement.backend}`, { threads: placement.threads })
    : t('models.runsOn.unknown');
  return failedGpu ? `${where}. ${t('models.gpuFailed')}` : where;
}

export function ModelFacts({ manifest, row }: { manifest: Manifest; row: ModelRow | undefined }): ReactNode {
  // Rounded down, so that nearly the same is never shown as the same.
  const agreement = formatPercent(Math.floor(manifest.agreement * 100) / 100);
  return (
    <Facts
      facts={[
        [t('models.name'), manifest.name],
        [t('models.size'), formatBytes(bytesOfModel(manifest))],
        [t('models.accuracy'), t(`models.accuracy.${manifest.precision}`, { agreement })],
        [t('models.runsOn'), runsOn(row)],
      ]}
    />
  );
}
