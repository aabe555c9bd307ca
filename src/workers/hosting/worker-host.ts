import { proxy, wrap, type Remote } from 'comlink';
import { Failure } from '../../core/failure';
import { currentWording, t, type Wording } from '../../core/messages';
import type { Progress, Watch } from '../../core/progress';
import { keyClock } from './room-for-keys';

export interface WorkerHost<Api> {
  /** Starts the worker if there is none. Rejects if it crashes or is ended meanwhile. */
  call: <T>(request: (api: Remote<Api>) => Promise<T>) => Promise<T>;
  end: (reason?: unknown) => void;
  /** Ends the worker as soon as no call is under way, to make room for other work. */
  rest: () => void;
}

const CRASH = 'worker-crashed';

export function isCrash(error: unknown): boolean {
  return error instanceof Error && error.name === CRASH;
}

/** Keeps one worker that serves `Api`. After a crash, or `idleMs` without a call, the next call gets a new one. */
export function hostWorker<Api>(create: () => Worker, idleMs?: number): WorkerHost<Api> {
  let running: { worker: Worker; api: Remote<Api>; wording?: Wording } | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  let resting = false;
  const pending = new Set<(reason: unknown) => void>();

  function end(reason: unknown = new DOMException('The worker was stopped.', 'AbortError')): void {
    clearTimeout(idleTimer);
    running?.worker.terminate();
    running = undefined;
    resting = false;
    for (const reject of pending) reject(reason);
    pending.clear();
  }

  function start(): NonNullable<typeof running> {
    const worker = create();
    worker.addEventListener('error', (event) => {
      // Otherwise a nested worker's error would also bring down its parent.
      event.preventDefault();
      const cause = event.message || t('worker.notLoaded');
      if (running?.worker === worker) end(new Failure(CRASH, t('worker.crashed', { cause })));
    });
    worker.postMessage({ keyClock: keyClock() });
    return { worker, api: wrap<Api>(worker) };
  }

  function call<T>(request: (api: Remote<Api>) => Promise<T>): Promise<T> {
    clearTimeout(idleTimer);
    const { worker, api, wording } = (running ??= start());
    running.wording = currentWording();
    // Messages arrive in order, so the worker has its language before the request.
    if (running.wording !== wording) worker.postMessage({ wording: running.wording });
    return new Promise<T>((resolve, reject) => {
      pending.add(reject);
      request(api)
        .then(resolve, reject)
        .finally(() => {
          if (!pending.delete(reject) || pending.size > 0) return;
          if (resting) end();
          else if (idleMs !== undefined) idleTimer = setTimeout(end, idleMs);
        });
    });
  }

  function rest(): void {
    if (pending.size === 0) end();
    else resting = true;
  }

  return { call, end, rest };
}

/** Runs one request in a worker of its own, which ends with it. Aborting ends the worker at once. */
export async function runInWorker<Api, T>(
  create: () => Worker,
  { signal, onProgress }: Watch,
  request: (api: Remote<Api>, onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const host = hostWorker<Api>(create);
  const abort = (): void => host.end(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    const report = proxy((progress: Progress) => onProgress?.(progress));
    return await host.call((api) => request(api, report));
  } finally {
    signal?.removeEventListener('abort', abort);
    host.end();
  }
}
