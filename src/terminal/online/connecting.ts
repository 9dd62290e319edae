import type { Message } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { type EntryOptions, RoomClient } from '../../play/online/room-client.ts';
import type { App } from '../app.ts';
import { SOFT } from '../colours.ts';
import { flow } from '../flow.ts';
import { drawHelp } from '../ui/help.ts';

const MOST_COLUMNS = 60;

/**
 * Enters a room, and shows what is in the way for as long as that may pass. Resolves with nothing
 * if the player gives up, and throws a Problem for what will not pass.
 */
export async function connect(
  app: App,
  { text, format }: Messages,
  link: string,
  definitionOf: EntryOptions['definitionOf'],
): Promise<RoomClient | undefined> {
  const leaving = new AbortController();
  let trouble: Message;
  let hide: (() => void) | undefined;
  let giveUp: () => void;

  const onTrouble = (reason: Message): void => {
    trouble = reason;
    if (hide) return app.redraw();
    void app.show((done) => {
      hide = done;
      return {
        draw(area) {
          const width = Math.min(MOST_COLUMNS, area.width - 2);
          const lines = [
            ...flow([[text('online-reconnecting'), { bold: true }]], width),
            ...flow([[format(trouble), SOFT]], width),
          ];
          const top = (area.height - lines.length) >> 1;
          lines.forEach((line, y) => area.centreSpans(top + y, line));
          drawHelp(area, [[text('key-Escape'), text('back'), giveUp]]);
        },
        key({ code, action }) {
          if (code === 'Escape' && action === 'press') giveUp();
          return code === 'Escape';
        },
      };
    });
  };

  try {
    return await new Promise<RoomClient | undefined>((resolve, reject) => {
      // The attempt under way may take a while to end, and the player need not wait for it.
      giveUp = () => {
        leaving.abort();
        resolve(undefined);
      };
      RoomClient.enter(link, app, { signal: leaving.signal, onTrouble, definitionOf }).then(
        (client) => (leaving.signal.aborted ? client.close() : resolve(client)),
        reject,
      );
    });
  } finally {
    hide?.();
  }
}
