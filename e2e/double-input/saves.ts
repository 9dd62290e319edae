// For each game, a save from which its end is one input away, or comes by itself.
import { Match } from '../../src/engine/match.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { seeded } from '../../src/engine/seed.ts';
import { loadGame } from '../../src/games/catalogue.ts';
import { solveInStages } from '../../src/games/fifteen/solver/steady.ts';
import { loadBots } from '../../src/games/load-bots.ts';
import { actionOf, allJumps } from '../../src/games/pegs/index.ts';

const byBot = (bot) => async (match) => {
  const { bots } = await loadBots(match.game.id);
  const joined = [0, 1].map((seat) =>
    bots[bot].join({ setup: match.setup, seat, rng: seeded(bot) }),
  );
  while (!match.result) {
    const [seat] = match.toAct;
    match.act(seat, await joined[seat](match.view(seat)));
  }
};

const PLAY_OUT = {
  fifteen(match) {
    match.advanceTo(500);
    match.act(0, 'stop');
    for (const cell of solveInStages(match.view(0).tiles)) match.act(0, cell);
  },
  pegs(match) {
    while (!match.result) match.act(0, actionOf(match.view(0), allJumps(match.view(0))[0]));
  },
  pairs: byBot('perfect'),
  rex: byBot('regular'),
  battleship: byBot('logician'),
};

/** In a game with turns, the last move has been undone. */
export async function nearTheEnd(game, preset, changes = {}) {
  const { rules, presets } = await loadGame(game);
  const match = new Match(rules, { ...presets[preset], ...changes }, 'twice');
  await PLAY_OUT[game]?.(match);
  const undone = match.log.slice(-1);
  match.undoTo(match.log.length - undone.length);
  const players = Array(match.seats).fill(PERSON);
  return {
    assisted: false,
    replay: replayOf(match, { preset, players }),
    undone: undone.length > 0 ? [undone] : [],
  };
}
