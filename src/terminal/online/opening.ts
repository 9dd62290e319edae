import { Problem } from '../../engine/message.ts';
import { tidyName } from '../../engine/online-names.ts';
import type { GameChoice } from '../../play/choice.ts';
import { linkOf, parseLink } from '../../play/online/link.ts';
import { probe } from '../../play/online/requests.ts';
import { RoomForm } from '../../play/online/room-form.ts';
import { holdsSeat, ownName, saveName, seatsHeld } from '../../play/online/seats.ts';
import type { App } from '../app.ts';
import { contextFor } from '../front-end.ts';
import type { LoadedGame } from '../game-ui.ts';
import { optionRows, presetRows } from '../pages/choice-form.ts';
import { menu, type Row } from '../ui/menu.ts';
import { optionRow } from '../ui/options.ts';
import { prompt } from '../ui/prompt.ts';
import { askForServer, lastServer } from './server.ts';

export async function askForName(
  app: App,
  { messages }: Pick<LoadedGame, 'messages'>,
  value: string,
): Promise<string | undefined> {
  const question = { title: messages.text('online-name'), value, read: tidyName };
  return (await prompt(app, messages, question))?.answer;
}

/** Opens a room, or asks for the link of one. Resolves with the link to follow, if any. */
export async function askForRoom(
  app: App,
  game: LoadedGame,
  first: GameChoice,
): Promise<string | undefined> {
  const { store } = app;
  const { messages, accent } = game;
  const { text } = messages;
  const context = contextFor(app, game, {});
  const form = new RoomForm(context, first, await ownName(store));
  const heldSeat = (await seatsHeld(store)).find((seat) => parseLink(seat.link).game === game.id);
  let server = await lastServer(store);

  const ask = async (
    id: string,
    read: (typed: string) => Promise<string>,
  ): Promise<string | undefined> =>
    (await prompt(app, messages, { title: text(id), note: text(`${id}.about`), read }))?.answer;

  const changeServer = async (): Promise<void> => {
    server = (await askForServer(app)) ?? server;
  };

  const askForLink = (): Promise<string | undefined> =>
    ask('online-join', async (typed) => {
      const invitation = parseLink(typed);
      if (!(await holdsSeat(store, invitation))) await probe(invitation.server);
      return linkOf(invitation);
    });

  const open = async (): Promise<string | undefined> => {
    if (!server) await changeServer();
    try {
      return server && (await form.open(server));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      app.notify(messages.format(error), { stays: true });
      return undefined;
    }
  };
  const rename = async (): Promise<void> => {
    form.name.value = (await askForName(app, game, form.name.value)) ?? form.name.value;
    await saveName(store, form.name.value);
  };

  const rows = (close: (link: string) => void): Row[] => {
    const linkRow = (id: string, note: string, find: () => Promise<string | undefined>): Row => ({
      label: text(id),
      note,
      async act() {
        const link = await find();
        if (link) close(link);
      },
    });
    const reminder = text('online-held', { game: text(`game-${game.id}`) });
    return [
      ...(heldSeat ? [linkRow('online-held.return', reminder, async () => heldSeat.link)] : []),
      linkRow('online-create', text('online-about'), open),
      linkRow('online-join', text('online-join.about'), askForLink),
      {
        label: text('online-server'),
        value: server,
        note: text('online-server.about'),
        act: changeServer,
      },
      { label: text('online-name'), value: form.name.value, act: rename },
      ...presetRows(form),
      ...(form.clockField ? [optionRow(app, messages, form.clockField)] : []),
      ...optionRows(app, game, form),
    ];
  };
  return menu(app, { title: text('page-online'), accent, rows, fault: () => form.error });
}
