import type { RoomClient } from '../../play/online/room-client.ts';
import { type RoomFrontEnd, RoomScreen } from '../../play/room/room-screen.ts';
import { RoundScreen } from '../../play/room/round-screen.ts';
import type { FrontEnd } from '../../play/screens/front-end.ts';
import { whenTrue } from '../../play/signals.ts';
import type { App } from '../app.ts';
import { contextFor } from '../front-end.ts';
import type { LoadedGame } from '../game-ui.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { askForName } from '../online/opening.ts';
import { matchFrontEnd } from '../pages/match-layer.ts';
import { showRules } from '../pages/rules-page.ts';
import { watch } from '../pages/watch.ts';
import { menu } from '../ui/menu.ts';
import { saveAs } from '../ui/save-as.ts';
import { askForPlan } from './plan.ts';
import { RoomLayer } from './room-layer.ts';
import { RoundLayer } from './round-layer.ts';

function roomScreenFor(app: App, game: LoadedGame, client: RoomClient): RoomScreen {
  const { text } = game.messages;
  const frontEnd: Omit<RoomFrontEnd, keyof FrontEnd> = {
    choose: (title, items) =>
      menu<string>(app, {
        title,
        accent: game.accent,
        width: 40,
        rows: (close) => items.map(({ command, label }) => ({ label, act: () => close(command) })),
      }),
    askName: (name) => askForName(app, game, name),
    askPlan: () =>
      askForPlan(app, client.terms, {
        title: text('room-next-game'),
        button: text('room-to-lobby'),
      }),
    saveFile: (name, content) => saveAs(app, name, content),
    watch: (replay) => watch(app, game, replay, { offersPlay: false }),
    showRules: () => showRules(app, game),
    leave() {},
  };
  return new RoomScreen(contextFor(app, game, frontEnd), client);
}

/** Shows a room with a host, from game to game, until the connection is closed. */
export async function stayInRoom(app: App, client: RoomClient): Promise<void> {
  const isClosed = (): boolean => client.connection === 'closed';
  while (!isClosed()) {
    const game = await app.prepare(loadGameUi(client.terms.game));
    const screen = roomScreenFor(app, game, client);
    const isPast = (): boolean => isClosed() || client.terms.game !== game.id;
    while (!isPast()) {
      const stage = screen.stage.value;
      await app.show((done) => {
        void whenTrue(() => isPast() || screen.stage.value !== stage).then(done);
        if (!stage) return new RoomLayer(app, game, screen);
        const context = contextFor(app, game, matchFrontEnd(app, game));
        return new RoundLayer(app, game, new RoundScreen(context, screen, stage));
      });
    }
    screen.close();
  }
  if (client.trouble) app.notify(app.messages.format(client.trouble), { stays: true });
}
