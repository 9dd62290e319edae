import type { VNode } from 'preact';
import type { GameController } from '../../play/game-controller.ts';
import { sharesOf } from '../../play/match-shares.ts';
import { fileNameOf } from '../../play/sharing.ts';
import { saveFile } from '../files.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { ShareFields } from '../ui/share-fields.tsx';

export function ShareDialog({
  controller,
  close,
}: {
  controller: GameController;
  close: () => void;
}): VNode {
  const messages = useMessages();
  const { value: shares } = useLoaded(() => sharesOf(messages, controller), []);
  const save = (): void => {
    const { replay } = controller.session;
    saveFile(fileNameOf(replay), `${JSON.stringify(replay)}\n`);
  };
  return (
    <Dialog title={messages.text('share')} close={close}>
      {shares && (
        <ShareFields shares={shares}>
          <button class="button" onClick={save}>
            <Icon glyph="file" />
            {messages.text('save-file')}
          </button>
        </ShareFields>
      )}
    </Dialog>
  );
}
