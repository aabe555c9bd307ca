import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { outdated } from '../store/databases';
import { showError } from '../ui/announcements';
import { runCommandForKey } from '../ui/commands/keyboard';
import { followLocaleSetting } from '../ui/interface-language';
import { t } from '../ui/messages';
import { Notice } from '../ui/widgets/notice';
import { makeRoomForKeys } from '../workers/hosting/room-for-keys';
import { install } from '../workers/offline/installation';
import { App } from './app';
import './styles.css';

addEventListener('keydown', runCommandForKey);
makeRoomForKeys();

// No failure passes unseen, least of all a write's. Work that the user stopped is no failure,
// and neither is work that a newer version cut off: the screen says that already.
addEventListener('unhandledrejection', (event) => {
  const reason: unknown = event.reason;
  const stopped = reason instanceof DOMException && reason.name === 'AbortError';
  if (stopped || outdated.getState()) event.preventDefault();
  else showError(reason);
});

async function show(): Promise<void> {
  await followLocaleSetting();
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>{isSecureContext ? <App /> : <Notice tone="error">{t('app.insecure')}</Notice>}</StrictMode>,
  );
}

if (import.meta.env.DEV) void show();
else void install(import.meta.url).then((reload) => (reload ? location.reload() : show()));
