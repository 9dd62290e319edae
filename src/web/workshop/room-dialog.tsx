import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { serverAt } from '../../play/online/link.ts';
import { RoomVisit } from '../../play/workshop/room-visit.ts';
import type { WorkshopScreen } from '../../play/workshop/workshop-screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorText } from '../ui/error-text.tsx';
import { useMessages, useScreen } from '../ui/hooks.ts';

/** Sends the bot in the editor into a room. It stays there for as long as the dialog is open. */
export function RoomDialog({
  workshop,
  close,
}: {
  workshop: WorkshopScreen;
  close: () => void;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const visit = useScreen(() => new RoomVisit(messages, workshop));
  const field = useRef<HTMLInputElement>(null);
  const status = visit.status.value;
  useLayoutEffect(() => field.current!.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    void visit.enter(field.current!.value, serverAt(location.href));
  };
  return (
    <Dialog title={text('bot-to-room')} close={close}>
      {status === undefined ? (
        <form class="stack" onSubmit={submit}>
          <p class="soft">{text('bot-to-room.about')}</p>
          <input
            ref={field}
            class="input"
            required
            autocapitalize="characters"
            spellcheck={false}
            aria-label={text('room-code')}
            placeholder={text('room-code')}
          />
          <ErrorText text={visit.fault.value} />
          <button class="button primary">{text('room-join')}</button>
        </form>
      ) : (
        <>
          <p role="status">{status}</p>
          <ErrorText text={visit.fault.value} />
          <p class="soft">{text('bot-to-room.stay')}</p>
        </>
      )}
    </Dialog>
  );
}
