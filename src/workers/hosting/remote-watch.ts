// A `Watch` across a worker's boundary, for workers that outlive the call and so cannot just be ended.
import { proxy, type ProxyMarked, type Remote } from 'comlink';
import type { Progress, Watch } from '../../core/progress';

export interface WatchPort extends ProxyMarked {
  report: (progress: Progress) => void;
  /** Resolves when the caller aborts, or the call is over. */
  ended: () => Promise<void>;
}

/** On the caller's side: makes a call that hands the watch to a worker. */
export async function sendWatch<T>(
  { signal, onProgress }: Watch,
  call: (port: WatchPort) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  let end = (): void => undefined;
  const ended = new Promise<void>((resolve) => (end = () => resolve()));
  signal?.addEventListener('abort', end);
  try {
    return await call(proxy({ report: (progress: Progress) => onProgress?.(progress), ended: () => ended }));
  } finally {
    signal?.removeEventListener('abort', end);
    end();
    // What the worker threw on being aborted arrives as a plain error; the caller's own reason is the truth.
    signal?.throwIfAborted();
  }
}

/** On the worker's side. */
export function receiveWatch(port: Remote<WatchPort>): Required<Watch> {
  const controller = new AbortController();
  void port.ended().then(() => controller.abort());
  return { signal: controller.signal, onProgress: (progress) => void port.report(progress) };
}
