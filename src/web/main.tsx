// These come first, so that the components' styles override them.
import './styles/tokens.css';
import './styles/base.css';
import { render } from 'preact';
import { loadMessages } from '../i18n/messages.ts';
import { App } from './app.tsx';
import { unlockAudioOnInput } from './audio.ts';
import { settings, store } from './device.ts';
import { guardInput } from './devices/guard.ts';
import { learnKeyNames } from './devices/key-names.ts';
import { applyLanguage, followLanguage } from './language.ts';
import { requestPersistence } from './lasting-storage.ts';
import { enableOffline } from './offline.ts';
import { openFile } from './open-file.ts';
import { followTheme } from './theme.ts';
import { MessagesContext } from './ui/hooks.ts';
import { notify } from './ui/notices.tsx';
// With this, a component redraws whenever a signal that it has read changes.
import '@preact/signals';

async function start(): Promise<void> {
  guardInput();
  // Reading the settings may be the first thing to go wrong, before there are any texts.
  store.events.on('trouble', (trouble) => {
    void loading.then(({ format }) => notify(format(trouble), { stays: true }));
  });
  const loading = settings
    .load()
    .then(applyLanguage)
    .then(() => loadMessages());
  const messages = await loading;
  followLanguage(() => notify(messages.text('load-failed')));
  await Promise.all([followTheme(), requestPersistence()]);
  unlockAudioOnInput();
  learnKeyNames();
  addEventListener('gamepadconnected', () => {
    void import('./devices/gamepad.ts').then(({ pollGamepads }) => pollGamepads());
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void openFile(messages, file);
  });
  render(
    <MessagesContext.Provider value={messages}>
      <App />
    </MessagesContext.Provider>,
    document.body,
  );
  // This fails on a plain `http:` address of another machine, where Octet then needs the network.
  if (import.meta.env.PROD) enableOffline().catch(() => {});
}

void start();
