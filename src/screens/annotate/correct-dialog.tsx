import { useState, type ReactNode } from 'react';
import type { Revision, RevisionId } from '../../core/documents/document';
import { messageOf } from '../../core/failure';
import { correctDocument, revisionsOf } from '../../store/documents/documents';
import { t } from '../../ui/messages';
import { useProject } from '../../ui/project-context';
import { useLiveQuery } from '../../ui/use-live-query';
import { Button } from '../../ui/widgets/button';
import { Dialog } from '../../ui/widgets/dialog';
import { Select, TextField } from '../../ui/widgets/fields';
import { Notice } from '../../ui/widgets/notice';

export function CorrectDialog({ revision, onClose }: { revision: Revision; onClose: () => void }): ReactNode {
  const project = useProject();
  const [title, setTitle] = useState(revision.title);
  const [text, setText] = useState(revision.text);
  const [error, setError] = useState<string>();
  const [start, setStart] = useState(revision.id);
  const all =
    useLiveQuery(() => revisionsOf(project.id, revision.document), [project.id, revision.document]) ?? [];
  const versions = [revision, ...all.filter(({ id }) => id !== revision.id)];
  const startFrom = (id: RevisionId): void => {
    const version = versions.find((other) => other.id === id) ?? revision;
    setStart(id);
    setTitle(version.title);
    setText(version.text);
  };
  const save = (): void =>
    void correctDocument(project.id, revision.document, { title, text }).then(onClose, (cause: unknown) =>
      setError(t('history.notSaved', { message: messageOf(cause) })),
    );
  const actions = (
    <>
      <Button onPress={onClose}>{t('action.cancel')}</Button>
      <Button variant="primary" isDisabled={!(title + text).trim()} onPress={save}>
        {t('action.save')}
      </Button>
    </>
  );
  return (
    <Dialog wide holdsInput title={t('annotate.correct')} onClose={onClose} actions={actions}>
      <div className="flex flex-col gap-4">
        {error && <Notice tone="error">{error}</Notice>}
        {versions.length > 1 && (
          <Select
            label={t('merge.version')}
            value={start}
            options={versions.map(({ id, document }, index) => ({
              value: id,
              label:
                index === 0
                  ? t('merge.versionCurrent')
                  : t(id === document ? 'merge.versionFirst' : 'merge.versionOther', { index }),
            }))}
            onChange={startFrom}
          />
        )}
        <TextField label={t('annotate.titleField')} value={title} onChange={setTitle} />
        <TextField
          autoFocus
          rows={14}
          label={t('annotate.text')}
          description={t('annotate.correctNote')}
          value={text}
          onChange={setText}
        />
      </div>
    </Dialog>
  );
}
