// The same on a slow line, where a second input may come before or after the answer to the first.
import { expect } from '../fixtures.ts';
import { Wire } from '../hosting.ts';
import { forEachFrontEnd } from './drivers.ts';
import { Friend } from './friend.ts';
import { GAMES } from './games.ts';
import { END, enter, LOOK_MS, Run } from './run.ts';

const ROUND_TRIP_MS = 240;
const ANSWERED = /^(?![^]*Sending)/;
const PAST_THE_END = /^(?![^]*Watch replay)/;

/** A double input whose first needs the server's answer to bring the screen. */
async function twiceOverTheLine(run, input, screen) {
  await run.twice(input, screen, ROUND_TRIP_MS);
  expect(await run.driver.text()).not.toMatch(/not that player's turn/);
}

/** `play` begins the rematch, in which the player moves first, and returns how many moves it meant. */
const ONLINE = {
  pairs: {
    preset: 'traditional',
    async play(run) {
      await twiceOverTheLine(run, enter('.playing-card:nth-child(1)'), ANSWERED);
      return 1;
    },
  },
  rex: {
    preset: 'classic',
    async play(run) {
      await twiceOverTheLine(run, GAMES.rex.last, ANSWERED);
      return 1;
    },
  },
  battleship: {
    preset: 'standard',
    async play(run, friend) {
      await friend.move('ready');
      await twiceOverTheLine(run, enter('Ready'), /Choose a cell/);
      await run.once({ key: 'ArrowDown' });
      await twiceOverTheLine(run, enter('[data-under-fire]'), ANSWERED);
      return 2;
    },
  },
  snake: { preset: 'duel' },
  blocks: { preset: 'versus' },
};

async function throughMenuAndEnd(run, friend) {
  const { last = enter('.playfield') } = GAMES[run.game];
  await run.twice({ key: 'Escape', target: 'Menu' }, /Resign/);
  await run.twice(enter('Resume'), /^(?![^]*Resign)/);
  await run.through(last, END, () => friend.resign());
  await run.driver.focus('Watch replay');
  await run.twice(enter('Watch replay'), PAST_THE_END);
  await run.twice({ key: 'Escape', target: 'Back' }, END);
  expect(friend.guest.wantsRematch).toBe(false);
}

async function throughTheRematch(run, friend) {
  friend.client.rematch();
  await run.sees(/wants a rematch/);
  await run.driver.focus('Accept the rematch');
  await twiceOverTheLine(run, enter('Accept the rematch'), PAST_THE_END);
  await friend.holdStill();
  const meant = (await ONLINE[run.game].play?.(run, friend)) ?? 0;
  expect(await friend.resign()).toHaveLength(meant);
}

forEachFrontEnd((test) => {
  for (const [game, { preset }] of Object.entries(ONLINE)) {
    test(game, async ({ driver, server }) => {
      const wire = await Wire.to(server.port, ROUND_TRIP_MS);
      const friend = await Friend.host(server.url, game, preset);
      const run = new Run(driver, game, 100);
      await friend.holdStill();
      await driver.join(wire.carry(friend.client.link));
      await run.sees(/Menu/);
      await driver.wait(LOOK_MS);
      await throughMenuAndEnd(run, friend);
      await throughTheRematch(run, friend);
      friend.client.close();
      wire.close();
    });
  }
});
