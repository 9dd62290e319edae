import type { VNode } from 'preact';
import {
  FUMEN_EDITOR,
  type PositionScreen,
} from '../../../../play/games/blocks/practice/position-screen.ts';
import { CodeDialog } from '../../../ui/code-dialog.tsx';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { ShareFields } from '../../../ui/share-fields.tsx';

export function OpenDialog({
  screen,
  close,
}: {
  screen: PositionScreen;
  close: () => void;
}): VNode {
  const { text } = useMessages();
  const open = (code: string): void => {
    screen.open(code);
    close();
  };
  return (
    <CodeDialog
      title={text('fumen-open')}
      note={text('fumen-open-note')}
      label={text('fumen')}
      open={open}
      close={close}
    />
  );
}

export function ShareDialog({
  path,
  fumen,
  close,
}: {
  path: string;
  fumen: string;
  close: () => void;
}): VNode {
  return (
    <Dialog title={useMessages().text('share')} close={close}>
      <ShareFields shares={[{ topic: 'share-position', hash: `#/${path}` }]}>
        <CopyField topic="fumen" value={fumen} />
        <CopyField topic="fumen-link" value={FUMEN_EDITOR + fumen} />
      </ShareFields>
    </Dialog>
  );
}
