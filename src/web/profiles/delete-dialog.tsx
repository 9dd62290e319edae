import type { VNode } from 'preact';
import { saveBackup } from '../backup.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';

interface DeleteDialogProps {
  id: string;
  question: string;
  loss: string;
  answer: (yes: boolean) => void;
}

/** Cancel has the focus, since a deletion cannot be undone. */
export function DeleteDialog({ id, question, loss, answer }: DeleteDialogProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  return (
    <Dialog title={question} close={() => answer(false)}>
      <p>{loss}</p>
      <button class="button profile-backup" onClick={() => void saveBackup(messages, id)}>
        {text('storage-may-go.backup')}
      </button>
      <div class="row">
        <button class="button error" onClick={() => answer(true)}>
          {text('profile-delete')}
        </button>
        <button class="button primary" onClick={() => answer(false)}>
          {text('cancel')}
        </button>
      </div>
    </Dialog>
  );
}
