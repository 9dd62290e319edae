import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { programOf } from '../../arena/starters.ts';
import { fileNameOf, linkToBot, MAX_NAME_LENGTH, type OwnBot } from '../../play/workshop/bots.ts';
import { saveFile } from '../files.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { ShareFields } from '../ui/share-fields.tsx';

export function download(bot: OwnBot): void {
  saveFile(fileNameOf(bot), programOf(bot.language, bot.code));
}

interface ShareBotProps {
  game: string;
  bot: OwnBot;
  close: () => void;
}

export function ShareBot({ game, bot, close }: ShareBotProps): VNode {
  const { text } = useMessages();
  const { value: hash } = useLoaded(() => linkToBot(game, bot), []);
  return (
    <Dialog title={text('share')} close={close}>
      {hash && (
        <ShareFields shares={[{ topic: 'share-bot', hash }]}>
          <button class="button" onClick={() => download(bot)}>
            {text('save-file')}
          </button>
        </ShareFields>
      )}
    </Dialog>
  );
}

export function RenameBot({
  name,
  close,
}: {
  name: string;
  close: (name?: string) => void;
}): VNode {
  const { text } = useMessages();
  const [typed, setTyped] = useState(name);
  const submit = (event: Event): void => {
    event.preventDefault();
    close(typed);
  };
  return (
    <Dialog title={text('rename-bot')} size="narrow" close={() => close()}>
      <form class="row end" onSubmit={submit}>
        <input
          class="input primary"
          aria-label={text('name-of-bot')}
          required
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button primary">{text('rename-bot')}</button>
      </form>
    </Dialog>
  );
}
