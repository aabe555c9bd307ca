import { useEffect, useEffectEvent } from 'react';
import { useLabelIndexing } from '../ui/label-indexing';
import { useLearning } from '../ui/learning';
import { useProject } from '../ui/project-context';
import { warmUp } from '../workers/suggestions/client';

/** Starts the jobs that no one has to ask for. */
export default function BackgroundWork(): null {
  const project = useProject();
  const start = useEffectEvent(() => warmUp(project));
  useEffect(() => start(), []);
  useLabelIndexing(project);
  useLearning(project);
  return null;
}
