// What `octet host` and `octet join --bot` print about a room.
import { computed } from '@preact/signals-core';
import { Problem } from '../../engine/message.ts';
import type { Overview } from '../../engine/protocol.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import { recordsOf, rowsOf } from '../../play/room/standings.ts';
import { whenTrue } from '../../play/signals.ts';
import { printError, printJson, printTable } from '../output.ts';

export function printStandings(messages: Messages, overview: Overview, isJson = false): void {
  if (isJson) return recordsOf(overview).forEach((record) => printJson(record));
  const rows = rowsOf(messages, overview).filter(({ rank }) => rank !== undefined);
  printTable(
    rows.map(({ rank, name, tag, score }) => [`${rank}.`, tag ? `${name} (${tag})` : name, score]),
  );
}

/** Says so on standard error whenever the connection is lost. */
export function reportOutages({ text }: Messages, client: RoomClient): void {
  computed(() => client.connection).subscribe((connection) => {
    if (connection === 'reconnecting') printError(text('online-reconnecting'));
  });
}

/** Throws the cause if the room has sent the client away. */
export function checkStillIn({ connection, trouble }: RoomClient): void {
  if (connection === 'closed' && trouble) throw new Problem(trouble.id, trouble.values);
}

export async function waitFor(client: RoomClient, condition: () => boolean): Promise<void> {
  await whenTrue(() => client.connection === 'closed' || condition());
  checkStillIn(client);
}
