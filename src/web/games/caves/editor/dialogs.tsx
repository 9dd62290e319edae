import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { faultOf } from '../../../../games/caves/cave.ts';
import { proofOf } from '../../../../games/caves/editor/draft.ts';
import { KEYS } from '../../../../games/caves/editor/keys.ts';
import { packCave } from '../../../../games/caves/editor/link.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import { ShareFields } from '../../../ui/share-fields.tsx';
import { Codes } from './codes.tsx';
import { type Command, commandOf } from './commands.ts';
import { Details, Size } from './details.tsx';
import { Drafts } from './drafts.tsx';
import { Encoding } from './encoding.tsx';
import { Shortcut } from './panels.tsx';
import type { DialogProps, Question } from './question.ts';
import { SetChooser } from './set-chooser.tsx';

const MENU: readonly Command[] = [
  'details',
  'size',
  'share',
  'new',
  'duplicate',
  'drafts',
  'open',
  'save-bd',
  'save-map',
  'set',
  'keys',
  'leave',
];

function Menu({ obey, close }: DialogProps): VNode {
  const { text } = useMessages();
  const takeShortcut = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if (!command || !MENU.includes(command)) return;
    event.preventDefault();
    obey(command);
  };
  return (
    <Dialog title={text('editor')} size="narrow" close={close} onKeyDown={takeShortcut}>
      <div class="menu">
        <button class="button primary" onClick={close}>
          {text('editor-resume')}
          <Shortcut command="menu" />
        </button>
        {MENU.map((command) => (
          <button key={command} class="button quiet" onClick={() => obey(command)}>
            {text(`do-${command}`)}
            <Shortcut command={command} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Keys({ close }: DialogProps): VNode {
  const { text, list } = useMessages();
  return (
    <Dialog title={text('do-keys')} size="wide" close={close}>
      {list('editor-help').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div class="editor-keys">
        {(Object.keys(KEYS) as Command[]).map((command) => (
          <p key={command}>
            {text(`do-${command}`)} <Shortcut command={command} />
          </p>
        ))}
      </div>
    </Dialog>
  );
}

function Share({ desk, obey, close }: DialogProps): VNode {
  const { text, say } = useMessages();
  const { draft } = desk;
  const fault = faultOf(draft.cave);
  const proof = useMemo(() => proofOf(draft), []);
  const { value: packed } = useLoaded(() => packCave({ cave: draft.cave, proof }), []);
  const button = (command: Command): VNode => (
    <button class="button" onClick={() => obey(command)}>
      <Icon glyph={command === 'trial' ? 'play' : 'file'} />
      {text(`do-${command}`)}
    </button>
  );
  return (
    <Dialog title={text('share')} close={close}>
      {fault && <p class="error">{say(fault)}</p>}
      {fault && button('save-bd')}
      {!fault && packed && (
        <ShareFields shares={[{ topic: 'share-cave', hash: `#/caves/try/${packed}` }]}>
          <p class={proof ? 'end-record' : undefined}>
            {proof && <Icon glyph="cup" />}
            {text(proof ? 'proof-carried' : 'proof-wanted')}
          </p>
          {!proof && button('trial')}
          {button('save-bd')}
        </ShareFields>
      )}
    </Dialog>
  );
}

const DIALOGS: Partial<Record<Question['about'], (props: DialogProps) => VNode>> = {
  details: Details,
  size: Size,
  share: Share,
  drafts: Drafts,
  keys: Keys,
  set: SetChooser,
  codes: Codes,
  encoding: Encoding,
};

export function EditorDialog(props: DialogProps): VNode {
  const Shown = DIALOGS[props.question.about] ?? Menu;
  return <Shown {...props} />;
}
