// eslint-disable-next-line no-restricted-imports -- this is the one place that may
import { expose } from 'comlink';
import { setWording, type Wording } from '../../core/messages';
import { followKeyClock } from './room-for-keys';

/** Makes this worker answer its host's calls, in its host's language. */
export function serve(api: object): void {
  addEventListener('message', ({ data }: MessageEvent<{ wording?: Wording; keyClock?: BigInt64Array }>) => {
    if (data.wording) setWording(data.wording);
    if (data.keyClock) followKeyClock(data.keyClock);
  });
  expose(api);
}
