// The launcher's two ways into a room. Import this file lazily, since it pulls in the network client.
import { linkOf, parseLinkOrCode } from '../../play/online/link.ts';
import { openRoom, withRoomId } from '../../play/online/requests.ts';
import { showingProblems } from '../../play/screens/front-end.ts';
import type { App } from '../app.ts';
import { joinRoom } from '../online/index.ts';
import { askForServer } from '../online/server.ts';
import { prompt } from '../ui/prompt.ts';
import { askForPlan } from './plan.ts';

export function hostRoom(app: App, game: string): Promise<void> {
  const { messages } = app;
  return showingProblems({ messages, frontEnd: app }, async () => {
    const server = await askForServer(app);
    const texts = { title: messages.text('room-host'), button: messages.text('room-open') };
    const plan = server && (await askForPlan(app, { game, format: 'race' }, texts));
    if (plan) await joinRoom(app, await openRoom(app.store, server, plan));
  });
}

export function joinByCode(app: App): Promise<void> {
  const { messages } = app;
  return showingProblems({ messages, frontEnd: app }, async () => {
    const asked = await prompt(app, messages, {
      title: messages.text('room-code'),
      note: messages.text('room-code-or-link'),
      read: (typed) => parseLinkOrCode(typed, ''),
    });
    const server = asked && (asked.answer.server || (await askForServer(app)));
    if (server) await joinRoom(app, linkOf(await withRoomId({ ...asked.answer, server })));
  });
}
