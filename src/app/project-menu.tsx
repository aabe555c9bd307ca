import { Check, ChevronDown, Folder, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Project } from '../core/project';
import { listProjects, openProject } from '../store/projects';
import { t } from '../ui/messages';
import { useLiveQuery } from '../ui/use-live-query';
import { Button } from '../ui/widgets/button';
import { Menu } from '../ui/widgets/menu';

export function ProjectMenu({ project }: { project: Project }): ReactNode {
  const [, navigate] = useLocation();
  const entries = (useLiveQuery(listProjects) ?? []).map(({ id, name }) => ({
    id,
    label: name,
    icon: id === project.id ? Check : Folder,
    run: () => void openProject(id).then(() => navigate('/documents')),
  }));
  return (
    <Menu
      entries={[...entries, { id: 'new', label: t('project.new'), icon: Plus, run: () => navigate('/new') }]}
    >
      <Button
        variant="quiet"
        aria-label={t('project.switch', { name: project.name })}
        className="min-w-0 shrink!"
      >
        <bdi className="max-w-56 truncate">{project.name}</bdi>
        <ChevronDown aria-hidden size={14} className="shrink-0" />
      </Button>
    </Menu>
  );
}
