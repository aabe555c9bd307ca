import { Download, FolderOpen, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { backupFolder } from '../../store/backup/backup-folder';
import { unsavedWork } from '../../store/backup/unsaved-work';
import { chooseFolder, forgetFolder } from '../../ui/backup/folder-backup';
import { OpenFileButton } from '../../ui/backup/open-file-button';
import { downloadBackup } from '../../ui/backup/save-project';
import { t } from '../../ui/messages';
import { useProject } from '../../ui/project-context';
import { useLiveQuery } from '../../ui/use-live-query';
import { Button } from '../../ui/widgets/button';
import { Card } from './card';

function FolderChoice(): ReactNode {
  const folder = useLiveQuery(backupFolder.get);
  if (!window.showDirectoryPicker) return <p className="text-sm">{t('backup.folderUnsupported')}</p>;
  return (
    <>
      {folder && <p className="text-sm">{t('backup.folderChosen', { folder: folder.name })}</p>}
      <div className="flex flex-wrap gap-2">
        <Button icon={FolderOpen} onPress={() => void chooseFolder()}>
          {t(folder ? 'backup.folderChange' : 'backup.folderChoose')}
        </Button>
        {folder && <Button onPress={() => void forgetFolder()}>{t('backup.folderStop')}</Button>}
      </div>
    </>
  );
}

export default function BackupSettings(): ReactNode {
  const project = useProject();
  const unsaved = useLiveQuery(() => unsavedWork(project.id), [project.id]);
  return (
    <div className="flex flex-col gap-4 wrap-anywhere">
      <Card title={t('backup.title')} intro={t('backup.about')}>
        {unsaved && (
          <p className="text-sm">
            {unsaved.lastBackup
              ? t('backup.last', { made: Date.parse(unsaved.lastBackup), count: unsaved.changes })
              : t('backup.never')}
          </p>
        )}
        <Button
          variant="primary"
          icon={Download}
          className="self-start"
          onPress={() => downloadBackup(project)}
        >
          {t('backup.now')}
        </Button>
      </Card>
      <Card title={t('backup.folderTitle')} intro={t('backup.folderAbout')}>
        <FolderChoice />
      </Card>
      <Card title={t('backup.restoreTitle')} intro={t('backup.restoreAbout')}>
        <OpenFileButton icon={History} className="self-start">
          {t('backup.restore')}
        </OpenFileButton>
      </Card>
    </div>
  );
}
