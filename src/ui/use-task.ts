import { useEffect, useState } from 'react';
import { messageOf } from '../core/failure';
import type { Progress, Watch } from '../core/progress';

interface Standing<T> {
  value?: T;
  error?: string;
  progress?: Progress;
}

export interface Task<T> extends Standing<T> {
  stopped: boolean;
  stop: () => void;
  restart: () => void;
}

/** Work that lasts as long as its screen is open. It starts afresh whenever `run` changes, so memoise that. */
export function useTask<T>(run: (watch: Required<Watch>) => Promise<T>): Task<T> {
  const [attempt, setAttempt] = useState({ stopped: false });
  const [held, hold] = useState<Standing<T> & { run: unknown; attempt: unknown }>();
  useEffect(() => {
    if (attempt.stopped) return;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (standing: Standing<T>): void => {
      if (!signal.aborted) hold({ ...standing, run, attempt });
    };
    // Progress comes by a channel of its own, and may arrive after the answer.
    let settled = false;
    const settle = (standing: Standing<T>): void => {
      settled = true;
      show(standing);
    };
    run({ signal, onProgress: (progress) => (settled ? undefined : show({ progress })) }).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [run, attempt]);
  const { value, error, progress }: Standing<T> = held?.run === run && held.attempt === attempt ? held : {};
  return {
    value,
    error,
    progress,
    stopped: attempt.stopped,
    stop: () => setAttempt({ stopped: true }),
    restart: () => setAttempt({ stopped: false }),
  };
}
