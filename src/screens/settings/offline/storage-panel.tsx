import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatBytes, t } from '../../../ui/messages';
import { useLiveQuery } from '../../../ui/use-live-query';
import { Button, IconButton } from '../../../ui/widgets/button';
import { ConfirmDialog } from '../../../ui/widgets/dialog';
import { Notice } from '../../../ui/widgets/notice';
import { ProgressBar } from '../../../ui/widgets/progress-bar';
import { Card } from '../card';
import { storedItems, type StoredItem } from './stored-items';

function Persistence({ persisted }: { persisted: boolean }): ReactNode {
  const [granted, setGranted] = useState<boolean>();
  if (persisted || granted) return <Notice>{t('storage.persisted')}</Notice>;
  return (
    <Notice>
      <p role="status">{t(granted === false ? 'storage.refused' : 'storage.evictable')}</p>
      <Button className="mt-2" onPress={() => void navigator.storage.persist().then(setGranted)}>
        {t('storage.persist')}
      </Button>
    </Notice>
  );
}

export function StoragePanel(): ReactNode {
  const [asking, ask] = useState<StoredItem>();
  const stored = useLiveQuery(async () => {
    const { storage } = navigator;
    const [items, estimate, persisted] = await Promise.all([
      storedItems(),
      storage.estimate(),
      storage.persisted(),
    ]);
    return { items, persisted, ...estimate };
  });
  if (!stored) return null;
  const { items, persisted, usage = 0, quota = usage } = stored;
  return (
    <Card
      title={t('storage.title')}
      intro={t('storage.use', { used: formatBytes(usage), quota: formatBytes(quota) })}
    >
      <ProgressBar label={t('storage.title')} progress={{ done: usage, total: quota, unit: 'bytes' }} />
      <Persistence persisted={persisted} />
      <ul className="divide-y divide-line empty:hidden">
        {items.map((item) => (
          <li key={item.key} className="flex items-center gap-3 py-2 text-sm">
            <p className="min-w-0 flex-1 wrap-anywhere">
              <bdi className="font-medium">{item.name}</bdi>{' '}
              <span className="block text-muted">
                <bdi>{item.detail}</bdi>
              </span>
            </p>
            <span className="text-muted tabular-nums">{formatBytes(item.bytes)}</span>
            <IconButton
              label={t('storage.free', { name: item.name })}
              icon={Trash2}
              onPress={() => (item.warning ? ask(item) : void item.free())}
            />
          </li>
        ))}
      </ul>
      {asking && (
        <ConfirmDialog
          title={t('storage.freeTitle', { name: asking.name })}
          action={t('storage.freeAction')}
          onClose={() => ask(undefined)}
          onConfirm={() => void asking.free()}
        >
          {asking.warning}
        </ConfirmDialog>
      )}
    </Card>
  );
}
