import type { Player } from '../../engine/player.ts';
import { pick } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';
import { loadContest, seatsOf } from '../contest.ts';
import { builtInPlayer } from '../players.ts';
import { protocolPlayer, type TurnMessage } from '../protocol.ts';
import { playGame } from '../referee.ts';

/** Plays a game at random through the protocol, and returns the first seat's turns as sent. */
export async function turnsOf(
  terms: Parameters<typeof loadContest>[0],
  cap: number,
): Promise<{ turns: TurnMessage[]; forfeit: unknown }> {
  const loaded = await loadContest(terms);
  const contest = { ...loaded, arena: { ...loaded.arena, cap: () => cap } };
  const rng = seeded(terms.seed);
  const turns: TurnMessage[] = [];
  const ask = async (message: TurnMessage): Promise<{ action: unknown }> => {
    turns.push(JSON.parse(JSON.stringify(message)) as TurnMessage);
    return { action: pick(rng, turns.at(-1)!.legal) };
  };
  const players: Player[] = [protocolPlayer(contest, { send() {}, ask }, 1000)];
  while (players.length < seatsOf(contest)) players.push(await builtInPlayer(contest, 'random'));
  const { forfeit } = await playGame(contest, 0, players);
  return { turns, forfeit };
}

const CAVE = {
  name: 'Example',
  width: 8,
  height: 4,
  cells: 'WWWWWWWWWP..r.dWW. w..XWWWWWWWWW',
  quota: 1,
  seconds: 0,
};

/** Small boards, and the number of the turn that the manual shows. */
export const EXAMPLES: Record<string, { preset?: string; setup: object; turn: number }> = {
  fifteen: { setup: { size: 3 }, turn: 2 },
  pairs: { preset: 'traditional', setup: { width: 4, height: 3 }, turn: 3 },
  pegs: { preset: 'english', setup: {}, turn: 2 },
  rex: { setup: {}, turn: 0 },
  battleship: { setup: { width: 6, height: 6, fleet: '3,2' }, turn: 14 },
  snake: { setup: {}, turn: 2 },
  blocks: { setup: { height: 8, previews: 3 }, turn: 2 },
  caves: { setup: { cave: CAVE }, turn: 0 },
};

/** The view that the manual shows for a game, with the first two of its legal actions. */
export async function exampleOf(game: string): Promise<object> {
  const { turn, ...terms } = EXAMPLES[game]!;
  const { view, legal } = (await turnsOf({ ...terms, game, seed: 'manual' }, 300)).turns[turn]!;
  return { view, legal: legal.slice(0, 2) };
}
