import './styles/tokens.css';
import './styles/base.css';
import { render } from 'preact';
import { loadMessages, type Messages, withTexts } from '../i18n/messages.ts';
import { App } from './app.tsx';
import { unlockAudioOnInput } from './audio.ts';
import { settings, shelf } from './device.ts';
import { guardInput } from './devices/guard.ts';
import { learnKeyNames } from './devices/key-names.ts';
import { followLanguage } from './language.ts';
import { keepStorage } from './lasting-storage.ts';
import { keepOffline } from './offline.ts';
import { followTheme } from './theme.ts';
import { MessagesContext } from './ui/hooks.ts';
import { notify, notifyOfFile } from './ui/notices.tsx';

async function start(): Promise<void> {
  guardInput();
  shelf.troubles.watch((trouble) => {
    void withTexts(loading).then(({ say }) => notify(say(trouble), { stays: true }));
  });
  const loading = settings.load().then(async () => {
    await followLanguage(
      () => draw(),
      () => notify(messages.text('load-failed')),
    );
    return loadMessages('shell');
  });
  const messages: Messages = await loading;
  await Promise.all([followTheme(), keepStorage()]);
  unlockAudioOnInput();
  learnKeyNames();
  addEventListener(
    'gamepadconnected',
    () => void import('./devices/gamepad.ts').then(({ poll }) => poll()),
  );

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    withTexts(import('./open-file.ts'))
      .then(({ openFile }) => openFile(file))
      .catch((error: unknown) => notifyOfFile(messages, file, error));
  });

  const draw = (): void =>
    render(
      <MessagesContext.Provider value={messages}>
        <App />
      </MessagesContext.Provider>,
      document.body,
    );
  draw();
  // Without it, as on a plain `http:` address of another machine, Octet just needs its network.
  if (import.meta.env.PROD) keepOffline().catch(() => {});
}

void start();
