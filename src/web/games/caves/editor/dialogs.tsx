import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { KEYS } from '../../../../games/caves/editor/keys.ts';
import { readSet } from '../../../../games/caves/files/set.ts';
import type { CaveShare } from '../../../../play/games/caves/screens/editor-screen.ts';
import type { CommandItem } from '../../../../play/screens/front-end.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import { ShareFields } from '../../../ui/share-fields.tsx';
import { EncodingField } from '../chooser/encoding-field.tsx';
import { type Command, commandOf } from './commands.ts';
import { Shortcut } from './panels.tsx';

export function EditorMenu({
  items,
  close,
}: {
  items: readonly CommandItem[];
  close: (command?: string) => void;
}): VNode {
  const { text } = useMessages();
  const takeShortcut = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if (!items.some((item) => item.command === command)) return;
    event.preventDefault();
    close(command);
  };
  return (
    <Dialog title={text('editor')} size="narrow" close={close} onKeyDown={takeShortcut}>
      <div class="menu">
        <button class="button primary" onClick={() => close()}>
          {text('editor-resume')}
          <Shortcut command="menu" />
        </button>
        {items.map(({ command, label }) => (
          <button key={command} class="button quiet" onClick={() => close(command)}>
            {label}
            <Shortcut command={command} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function KeysDialog({ close }: { close: () => void }): VNode {
  const { text, list } = useMessages();
  return (
    <Dialog title={text('do-keys')} size="wide" close={close}>
      {list('editor-help').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div class="editor-keys">
        {Object.keys(KEYS).map((command) => (
          <p key={command}>
            {text(`do-${command}`)} <Shortcut command={command} />
          </p>
        ))}
      </div>
    </Dialog>
  );
}

/** The dialog may close with a command: to save the cave, or to prove that it can be won. */
export function ShareCaveDialog({
  share,
  close,
}: {
  share: CaveShare;
  close: (command?: Command) => void;
}): VNode {
  const { text } = useMessages();
  const button = (command: Command): VNode => (
    <button class="button" onClick={() => close(command)}>
      <Icon glyph={command === 'trial' ? 'play' : 'file'} />
      {text(`do-${command}`)}
    </button>
  );
  return (
    <Dialog title={text('share')} close={close}>
      {'error' in share ? (
        <>
          <p class="error">{share.error}</p>
          {button('save-bd')}
        </>
      ) : (
        <ShareFields shares={[share.share]}>
          <p class={share.hasProof ? 'end-record' : undefined}>
            {share.hasProof && <Icon glyph="cup" />}
            {share.note}
          </p>
          {!share.hasProof && button('trial')}
          {button('save-bd')}
        </ShareFields>
      )}
    </Dialog>
  );
}

/** Asked before a file with garbled letters is edited, since saving it would lose them. */
export function EncodingDialog({
  bytes,
  close,
}: {
  bytes: Uint8Array;
  close: (encoding?: string) => void;
}): VNode {
  const { text } = useMessages();
  const [encoding, setEncoding] = useState('utf-8');
  const isGarbled = useMemo(() => readSet(bytes, encoding).garbled.length > 0, [encoding]);
  return (
    <Dialog title={text('encoding.question')} close={close}>
      <EncodingField bytes={bytes} encoding={encoding} isGarbled={isGarbled} change={setEncoding} />
      <footer>
        <button class={isGarbled ? 'button' : 'button primary'} onClick={() => close(encoding)}>
          {text(isGarbled ? 'encoding.open-lossy' : 'encoding.open')}
        </button>
      </footer>
    </Dialog>
  );
}
