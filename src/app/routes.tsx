import { Compass } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import type { Project } from '../core/project';
import { focusContent, recoverFocus } from '../ui/focus';
import { t } from '../ui/messages';
import { LinkButton } from '../ui/widgets/button';
import { EmptyState, Page } from '../ui/widgets/page';
import { CrashBoundary } from './crash-boundary';
import { placeAt } from './places';

const WelcomeScreen = lazy(() => import('../screens/welcome/welcome-screen'));

function screenAt(location: string, project: Project | undefined): ReactNode {
  if (!project || location === '/new') return <WelcomeScreen />;
  if (location === '/') return <Redirect replace to="/documents" />;
  const place = placeAt(location);
  if (place) return <place.Screen key={project.id} />;
  return (
    <Page title={t('app.name')}>
      <EmptyState icon={Compass} title={t('app.notFound')} advice={t('app.notFoundAdvice')}>
        <LinkButton to="/documents">{t('place.documents')}</LinkButton>
      </EmptyState>
    </Page>
  );
}

export function Routes({ project }: { project: Project | undefined }): ReactNode {
  const [location] = useLocation();
  const place = placeAt(location)?.path;
  useEffect(focusContent, [place]);
  useEffect(recoverFocus, [location]);
  return (
    <CrashBoundary key={place}>
      <Suspense>{screenAt(location, project)}</Suspense>
    </CrashBoundary>
  );
}
