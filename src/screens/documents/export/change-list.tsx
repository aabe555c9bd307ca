import { useState, type ReactNode } from 'react';
import { formatCount, t } from '../../../ui/messages';
import { Button } from '../../../ui/widgets/button';
import type { PreparedTable } from '../../../workers/documents/table-export';

const PAGE = 50;

/** What is added to each record, and what is taken out. */
export function ChangeList({ changes, columns }: Pick<PreparedTable, 'changes' | 'columns'>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="text-sm">
      <h3 className="mb-2 font-semibold">{t('export.changes', { count: changes.length })}</h3>
      {changes.length === 0 ? (
        <p className="text-muted">{t('export.changesNote')}</p>
      ) : (
        <ul aria-label={t('export.changeList')} className="card divide-y divide-line">
          {changes.slice(0, shown).map(({ number, title, cells }) => (
            <li key={number} className="px-4 py-2">
              <p className="flex font-serif font-semibold">
                <span className="me-2 font-sans font-normal text-muted tabular-nums">
                  {formatCount(number)}
                </span>
                <bdi className="truncate">{title}</bdi>
              </p>
              {cells.map(({ column, added, removed }) => (
                <p key={column} className="mt-1 flex flex-wrap items-center gap-1 wrap-anywhere">
                  <span className="me-1 text-muted">
                    <bdi>{columns.find((other) => other.column === column)?.name}</bdi>
                  </span>
                  {removed.map((keyword, index) => (
                    <del key={index} className="rounded-full bg-danger-soft px-2">
                      <span className="sr-only">{t('export.removed')} </span>
                      <bdi>{keyword}</bdi>
                    </del>
                  ))}
                  {added.map((keyword, index) => (
                    <ins key={index} className="rounded-full bg-accent-soft px-2 no-underline">
                      <span aria-hidden>+ </span>
                      <span className="sr-only">{t('export.added')} </span>
                      <bdi>{keyword}</bdi>
                    </ins>
                  ))}
                </p>
              ))}
            </li>
          ))}
        </ul>
      )}
      {changes.length > shown && (
        <Button className="mt-2" onPress={() => setShown(shown * 2)}>
          {t('export.moreChanges')}
        </Button>
      )}
    </div>
  );
}
