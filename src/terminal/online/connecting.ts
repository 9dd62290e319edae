import type { Message } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { enterRoom, type EntryOptions } from '../../play/online/enter.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import type { App } from '../app.ts';
import { GREY } from '../colours.ts';
import { drawHelp } from '../ui/help.ts';
import { wrapSpans } from '../wrap-spans.ts';

const MAX_COLUMNS = 60;

/**
 * Joins a room, showing temporary errors while it retries. Resolves with undefined if the player
 * cancels, and throws a Problem on a permanent error.
 */
export async function connect(
  app: App,
  { text, format }: Messages,
  link: string,
  definitionOf: EntryOptions['definitionOf'],
): Promise<RoomClient | undefined> {
  const abortController = new AbortController();
  let lastError: Message;
  let hide: (() => void) | undefined;
  let cancel: () => void;

  const onTrouble = (reason: Message): void => {
    lastError = reason;
    if (hide) return app.redraw();
    void app.show((done) => {
      hide = done;
      return {
        draw(area) {
          const width = Math.min(MAX_COLUMNS, area.width - 2);
          const lines = [
            ...wrapSpans([[text('online-reconnecting'), { bold: true }]], width),
            ...wrapSpans([[format(lastError), GREY]], width),
          ];
          const top = (area.height - lines.length) >> 1;
          lines.forEach((line, y) => area.centreSpans(top + y, line));
          drawHelp(area, [[text('key-Escape'), text('back'), cancel]]);
        },
        key({ code, action }) {
          if (code === 'Escape' && action === 'press') cancel();
          return code === 'Escape';
        },
      };
    });
  };

  try {
    return await new Promise<RoomClient | undefined>((resolve, reject) => {
      // Resolve at once, since the current attempt may take a while to abort.
      cancel = () => {
        abortController.abort();
        resolve(undefined);
      };
      enterRoom(link, app, { signal: abortController.signal, onTrouble, definitionOf }).then(
        (client) => (abortController.signal.aborted ? client.close() : resolve(client)),
        reject,
      );
    });
  } finally {
    hide?.();
  }
}
