// A browser gives its workers the same priority as its page. On two cores, two busy models double a key's wait.
import { oneAtATime } from '../core/parallel';

/** How long after a key the next one is expected. */
const TYPING_MS = 1500;

const keys = new BroadcastChannel('sheaf-keys');
let lastKeyAt = -Infinity;
keys.onmessage = () => (lastKeyAt = performance.now());

const inTurn = oneAtATime();

/** The page tells its workers of each key, on a machine that has no core to spare. */
export function reportKey(): void {
  if (navigator.hardwareConcurrency <= 2) keys.postMessage(null);
}

/** While someone is at the keys, such work is done one piece at a time. */
export function leavingRoomForKeys<T>(work: () => Promise<T>): Promise<T> {
  return performance.now() - lastKeyAt < TYPING_MS ? inTurn(work) : work();
}
