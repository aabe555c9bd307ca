import { lazy, Suspense, use, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { announce, announcements, dismissError } from '../ui/announcements';
import { JobStatus } from '../ui/job-status';
import { t } from '../ui/messages';
import { ProjectContext } from '../ui/project-context';
import { Button } from '../ui/widgets/button';
import { Notice } from '../ui/widgets/notice';
import { jobs, type JobView } from '../workers/hosting/job-runner';
import { UpdateNotice } from './update-notice';

const Safekeeping = lazy(() => import('./safekeeping'));

/** A job that is over sooner is not worth a screen reader's time. */
const BRIEF_JOB_MS = 2000;

function Announcer(): ReactNode {
  const spoken = useStore(announcements, (all) => all.spoken);
  const shown = useStore(announcements, (all) => all.shown);
  return (
    // The attribute keeps it from being hidden from screen readers while a dialog is open.
    <div
      data-live-announcer="true"
      className="pointer-events-none absolute inset-x-0 bottom-full z-50 flex justify-center"
    >
      <div role="status">
        {shown && (
          <p key={shown.serial} className="m-4 rounded-lg bg-ink px-4 py-2 text-sm text-page shadow-lg">
            {shown.text}
          </p>
        )}
      </div>
      <div role="log" aria-live="polite" aria-relevant="additions" className="sr-only">
        {spoken.map(({ text, serial }) => (
          <p key={serial}>{text}</p>
        ))}
      </div>
    </div>
  );
}

function TrayItem({ view }: { view: JobView }): ReactNode {
  const { title } = view.job;
  useEffect(() => {
    let told = false;
    const timer = setTimeout(() => {
      told = true;
      announce(t('jobs.underWay', { title }));
    }, BRIEF_JOB_MS);
    return () => {
      clearTimeout(timer);
      if (told) announce(t('jobs.ended', { title }));
    };
  }, [title]);
  return (
    <li>
      <JobStatus view={view} />
    </li>
  );
}

/** Errors that wait to be read, and the jobs under way. */
export function Footer(): ReactNode {
  const errors = useStore(announcements, (all) => all.errors);
  const project = use(ProjectContext);
  const views = Object.values(useStore(jobs));
  return (
    <footer className="relative">
      <Announcer />
      <UpdateNotice />
      <Suspense>
        <Safekeeping project={project} />
      </Suspense>
      {errors.map((message) => (
        <Notice key={message} tone="error" className="items-center rounded-none">
          <div className="flex items-center justify-between gap-3">
            {message}
            <Button onPress={() => dismissError(message)}>{t('action.dismiss')}</Button>
          </div>
        </Notice>
      ))}
      {views.length > 0 && (
        <ul aria-label={t('jobs.all')} className="border-t border-line bg-surface px-4 py-1">
          {views.map((view) => (
            <TrayItem key={view.job.id} view={view} />
          ))}
        </ul>
      )}
    </footer>
  );
}
