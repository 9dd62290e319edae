import { readFileSync } from 'node:fs';
import { linkTo } from '../src/play/sharing.ts';

/** A stored game, in which people hold all the seats. */
export function playthroughOf(game, preset = 'classic') {
  return JSON.parse(readFileSync(`src/games/${game}/playthroughs/${preset}-v1.json`, 'utf8'));
}

/** The link to that game's start, perhaps with changes to its setup. */
export function startOf(game, preset, changes = {}) {
  const replay = playthroughOf(game, preset);
  const setup = { ...replay.setup, ...changes };
  const players = replay.players.slice(0, changes.players);
  return linkTo({ ...replay, setup, players, log: [], time: 0, result: undefined }, 'play');
}
