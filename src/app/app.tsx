import { RefreshCw } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { outdated } from '../store/databases';
import { currentProject } from '../store/projects';
import { shownLocale } from '../ui/interface-language';
import { t } from '../ui/messages';
import { ProjectContext } from '../ui/project-context';
import { themeSetting } from '../ui/theme';
import { useLiveQuery } from '../ui/use-live-query';
import { Button } from '../ui/widgets/button';
import { EmptyState, Page } from '../ui/widgets/page';
import { CrashBoundary } from './crash-boundary';
import { Footer } from './footer';
import { Header } from './header';
import { Routes } from './routes';

const BackgroundWork = lazy(() => import('./background-work'));

function Shell(): ReactNode {
  const open = useLiveQuery(async () => ({ project: await currentProject() }));
  const theme = useLiveQuery(themeSetting.get);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  if (!open) return null;
  return (
    <ProjectContext value={open.project}>
      <div className="flex h-dvh flex-col">
        <Header project={open.project} />
        <main tabIndex={-1} className="relative min-h-0 flex-1 overflow-y-auto outline-none">
          <Routes project={open.project} />
        </main>
        <Footer />
      </div>
      <Suspense>{open.project && <BackgroundWork key={open.project.id} />}</Suspense>
    </ProjectContext>
  );
}

function Outdated(): ReactNode {
  return (
    <main>
      <Page title={t('app.name')}>
        <EmptyState icon={RefreshCw} title={t('safety.outdated')} advice={t('safety.outdatedAdvice')}>
          <Button variant="primary" onPress={() => location.reload()}>
            {t('app.reload')}
          </Button>
        </EmptyState>
      </Page>
    </main>
  );
}

export function App(): ReactNode {
  // A change of language draws everything below again, with its state kept.
  const locale = useStore(shownLocale);
  if (useStore(outdated)) return <Outdated />;
  return (
    <I18nProvider locale={locale}>
      <Router hook={useHashLocation}>
        <CrashBoundary>
          <Shell />
        </CrashBoundary>
      </Router>
    </I18nProvider>
  );
}
