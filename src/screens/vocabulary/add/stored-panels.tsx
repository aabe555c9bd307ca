import { ArrowRight, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { VocabularyInfo } from '../../../core/vocabulary/data';
import { listProjects } from '../../../store/projects';
import { detachVocabulary } from '../../../store/vocabulary/project-vocabularies';
import { removeVocabulary, storedVocabularies } from '../../../store/vocabulary/vocabularies';
import { addVocabulary } from '../../../ui/concepts/add-vocabulary';
import { refreshSubjects } from '../../../ui/concepts/refresh-subjects';
import { reloadVocabulary } from '../../../ui/concepts/use-vocabulary';
import { formatList, t } from '../../../ui/messages';
import { useProject } from '../../../ui/project-context';
import { useLiveQuery } from '../../../ui/use-live-query';
import { Button, IconButton, LinkButton } from '../../../ui/widgets/button';
import { ConfirmDialog } from '../../../ui/widgets/dialog';
import { VocabularySummary } from '../vocabulary-summary';
import { Panel } from './panel';

function List(props: { infos: VocabularyInfo[]; children: (info: VocabularyInfo) => ReactNode }): ReactNode {
  return (
    <ul className="flex flex-col gap-3">
      {props.infos.map((info) => (
        <li key={info.id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <VocabularySummary info={info} />
          <div className="flex items-center gap-2">{props.children(info)}</div>
        </li>
      ))}
    </ul>
  );
}

function InUse({ stored }: { stored: VocabularyInfo[] }): ReactNode {
  const { id, vocabularies } = useProject();
  const onward = useRef<HTMLDivElement>(null);
  // What was just added may lie above the part of the page that is in view.
  useEffect(() => {
    onward.current?.scrollIntoView({ block: 'center' });
    onward.current?.querySelector('a')?.focus({ preventScroll: true });
  }, [vocabularies.length]);
  const stopUsing = async (info: VocabularyInfo): Promise<void> => {
    await detachVocabulary(id, info.id);
    await refreshSubjects(id);
  };
  return (
    <Panel title={t('add.inUse')}>
      <List infos={vocabularies}>
        {(info) => (
          <>
            {!stored.some((other) => other.id === info.id) && (
              <span className="text-sm text-danger">{t('add.gone')}</span>
            )}
            <Button onPress={() => void stopUsing(info)}>{t('add.stopUsing')}</Button>
          </>
        )}
      </List>
      <div ref={onward} className="flex flex-wrap gap-2">
        <LinkButton to="/documents" variant="primary" icon={ArrowRight}>
          {t('add.onToDocuments')}
        </LinkButton>
        <LinkButton to="/vocabulary">{t('add.browse')}</LinkButton>
      </div>
    </Panel>
  );
}

function DeleteDialog({ info, onClose }: { info: VocabularyInfo; onClose: () => void }): ReactNode {
  const users = useLiveQuery(listProjects)?.filter(({ vocabularies }) =>
    vocabularies.some(({ id }) => id === info.id),
  );
  return (
    <ConfirmDialog
      title={t('add.deleteTitle', { title: info.title })}
      action={t('add.deleteAction')}
      onClose={onClose}
      onConfirm={() => void removeVocabulary(info.id).then(reloadVocabulary)}
    >
      {users &&
        t('add.deleteWarning', { count: users.length, projects: formatList(users.map(({ name }) => name)) })}
    </ConfirmDialog>
  );
}

/** The vocabularies that the project uses, and the others in this browser. */
export function StoredPanels(): ReactNode {
  const project = useProject();
  const stored = useLiveQuery(storedVocabularies);
  const [deleting, setDeleting] = useState<VocabularyInfo>();
  if (!stored) return null;
  const others = stored.filter((info) => !project.vocabularies.some(({ id }) => id === info.id));
  return (
    <>
      {project.vocabularies.length > 0 && <InUse stored={stored} />}
      {others.length > 0 && (
        <Panel title={t('add.stored')}>
          <List infos={others}>
            {(info) => (
              <>
                <Button onPress={() => void addVocabulary(project.id, info)}>{t('add.use')}</Button>
                <IconButton
                  label={t('add.delete', { title: info.title })}
                  icon={Trash2}
                  onPress={() => setDeleting(info)}
                />
              </>
            )}
          </List>
        </Panel>
      )}
      {deleting && <DeleteDialog info={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}
