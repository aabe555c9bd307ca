import { useEffect, useEffectEvent } from 'react';
import { useLabelIndexing } from '../ui/label-indexing';
import { useLearning } from '../ui/learning';
import { useProject } from '../ui/project-context';
import { reportKey } from '../workers/room-for-keys';
import { warmUp } from '../workers/suggestions/client';

/** Starts the jobs that no one has to ask for. */
export default function BackgroundWork(): null {
  const project = useProject();
  const start = useEffectEvent(() => warmUp(project));
  useEffect(() => start(), []);
  useEffect(() => {
    addEventListener('keydown', reportKey);
    return () => removeEventListener('keydown', reportKey);
  }, []);
  useLabelIndexing(project);
  useLearning(project);
  return null;
}
