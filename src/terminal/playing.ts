import type { Kinds } from '../engine/game.ts';
import type { Replay } from '../engine/replay.ts';
import { dailyStarter } from '../play/daily.ts';
import { Table } from '../play/table.ts';
import type { App } from './app.ts';
import { MatchPage } from './pages/match.ts';
import { watch } from './pages/watch.ts';
import type { Kit, PageContext } from './screen.ts';

/** Plays a game until the player leaves it. `begin` starts a match; by default the saved one. */
export async function playGame(
  app: App,
  kit: Kit,
  begin = ({ table }: PageContext<Kinds>): void | Promise<void> => table.sit(),
): Promise<void> {
  app.store.claim(kit.id);
  const context = { app, kit, table: await Table.open(kit.definition, app) };
  try {
    await begin(context);
  } catch (error) {
    context.table.close();
    throw error;
  }
  await app.show((done) => new MatchPage(context, done));
}

export function playDaily(app: App, kit: Kit): Promise<void> {
  return playGame(app, kit, async ({ table }) => {
    const start = await dailyStarter(table);
    if (start) start();
    else table.sit();
  });
}

/** Shows a replay, and goes on to its game if the player takes it up. */
export async function watchReplay(
  app: App,
  { kit, replay }: { kit: Kit; replay: Replay },
): Promise<void> {
  const takenUp = await watch(app, kit, replay);
  if (takenUp) await playGame(app, kit, ({ table }) => table.adopt(takenUp));
}
