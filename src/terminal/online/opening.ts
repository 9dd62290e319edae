import { Problem } from '../../engine/phrase.ts';
import { tidyName } from '../../engine/protocol.ts';
import type { Choice } from '../../play/choice.ts';
import { openRoom, probe } from '../../play/online/calls.ts';
import { linkOf, parseLink, serverAt } from '../../play/online/link.ts';
import { onlinePresets, TURN_SECONDS } from '../../play/online/offer.ts';
import { onlineOptions } from '../../play/online/proposal.ts';
import { holdsSeat, keepName, ownName, seatsHeld } from '../../play/online/seats.ts';
import type { App } from '../app.ts';
import { ChoiceForm } from '../pages/choice-form.ts';
import type { Kit } from '../screen.ts';
import { menu, type Row } from '../ui/menu.ts';
import { optionRow } from '../ui/options.ts';
import { prompt } from '../ui/prompt.ts';
import { keepServer, lastServer } from './server.ts';

export async function askForName(app: App, { messages }: Kit, value: string): Promise<string> {
  const question = { title: messages.text('online-name'), value, read: tidyName };
  return (await prompt(app, messages, question))?.answer ?? value;
}

/** Opens a room, or asks for the link of one. Resolves with the link to follow, if any. */
export async function askForRoom(app: App, kit: Kit, first: Choice): Promise<string | undefined> {
  const { shelf } = app;
  const { definition, messages, accent } = kit;
  const { text } = messages;
  const form = new ChoiceForm(app, kit, first);
  const held = (await seatsHeld(shelf)).find((seat) => parseLink(seat.link).game === kit.id);
  let server = await lastServer(shelf);
  let name = await ownName(shelf);
  let turnSeconds = 0;
  let isOpening = false;

  const ask = async (
    id: string,
    read: (typed: string) => Promise<string>,
    value?: string,
  ): Promise<string | undefined> =>
    (await prompt(app, messages, { title: text(id), note: text(`${id}.about`), value, read }))
      ?.answer;

  const askForServer = async (): Promise<void> => {
    const read = async (typed: string): Promise<string> => {
      const address = serverAt(typed.trim());
      await probe(address);
      await keepServer(shelf, address);
      return address;
    };
    server = (await ask('online-server', read, server)) ?? server;
  };

  const askForLink = (): Promise<string | undefined> =>
    ask('online-join', async (typed) => {
      const invitation = parseLink(typed);
      if (!(await holdsSeat(shelf, invitation))) await probe(invitation.server);
      return linkOf(invitation);
    });

  const open = async (): Promise<string | undefined> => {
    if (!server) await askForServer();
    if (!server || form.fault || isOpening) return undefined;
    isOpening = true;
    try {
      return await openRoom(shelf, server, definition, { ...form.choice, turnSeconds });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      app.notify(messages.say(error), { stays: true });
      return undefined;
    } finally {
      isOpening = false;
    }
  };

  const clockRow = (): Row =>
    optionRow(
      app,
      messages,
      { name: 'turn-clock', field: { kind: 'choice', values: TURN_SECONDS }, value: turnSeconds },
      (seconds) => (turnSeconds = Number(seconds)),
    );

  const rows = (close: (link: string) => void): Row[] => {
    const way = (id: string, note: string, find: () => Promise<string | undefined>): Row => ({
      label: text(id),
      note,
      async act() {
        const link = await find();
        if (link) close(link);
      },
    });
    const reminder = text('online-held', { game: text(`game-${kit.id}`) });
    return [
      ...(held ? [way('online-held.return', reminder, async () => held.link)] : []),
      way('online-create', text('online-about'), open),
      way('online-join', text('online-join.about'), askForLink),
      {
        label: text('online-server'),
        value: server,
        note: text('online-server.about'),
        act: askForServer,
      },
      {
        label: text('online-name'),
        value: name,
        act: async () => keepName(shelf, (name = await askForName(app, kit, name))),
      },
      ...form.presetRows(onlinePresets(definition)),
      ...(definition.realTime ? [] : [clockRow()]),
      ...form.optionRows(onlineOptions(definition, form.choice)),
    ];
  };
  return menu(app, { title: text('page-online'), accent, rows, fault: () => form.fault });
}
