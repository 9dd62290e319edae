// Every input that changes the screen is sent again 30, 150 and 350 ms later, to no effect.
import { GAME_IDS } from '../../src/games/catalogue.ts';
import { expect } from '../fixtures.ts';
import { forEachFrontEnd } from './drivers.ts';
import { GAMES } from './games.ts';
import { END, enter, IN_PLAY, Run } from './run.ts';
import { nearTheEnd } from './saves.ts';

const MENU = /Resume[^]*New game[^]*Settings/;

async function fromLauncherToTheEnd(run, save) {
  const { opening = IN_PLAY, arrive, pauseKey, endKeys = () => ['r'] } = GAMES[run.game];
  const { last = enter('.playfield') } = GAMES[run.game];
  const name = run.game[0].toUpperCase() + run.game.slice(1);
  await run.driver.pointAt(name);
  await run.twice(enter(`Continue: ${name}`), opening);
  await arrive?.(run);
  if (pauseKey) await run.once({ key: pauseKey });
  await run.twice({ key: 'Escape', target: 'Menu' }, MENU);
  await run.twice(enter('Resume'), opening);
  await arrive?.(run);
  await run.hasMoves(save.replay.log.length);

  await run.through(last, END, async () => {
    for (const key of endKeys(save)) await run.once({ key });
  });
  expect((await run.driver.saved(run.game)).seed).toBe(save.replay.seed);
}

async function replayAndPlayAgain(run, save) {
  const { opening = IN_PLAY, play, watch = 'Watch replay' } = GAMES[run.game];
  await run.driver.focus(watch);
  await run.twice(enter(watch), /Position|Esc +Back/);
  await run.twice({ key: 'Escape', target: 'Back' }, END);
  await run.driver.focus('Play again');
  await run.twice(enter('Play again'), opening);
  await expect.poll(async () => (await run.driver.saved(run.game)).seed).not.toBe(save.replay.seed);
  await run.hasMoves(0);
  await play(run);
}

forEachFrontEnd((test) => {
  for (const game of GAME_IDS) {
    test(game, async ({ driver }) => {
      const save = await nearTheEnd(game, GAMES[game].preset, GAMES[game].changes);
      const run = new Run(driver, game);
      await driver.open({ [`save/${game}`]: save });
      await fromLauncherToTheEnd(run, save);
      await replayAndPlayAgain(run, save);
    });
  }
});
