import { type ArenaRules, MORE_POINTS, type ProtocolRules, type Scale } from '../engine/arena.ts';
import { defaultPreset, type Definition, presetOf } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import type { RoomRules } from '../engine/room-rules.ts';
import { checked } from '../engine/schema.ts';
import { loadGame } from '../games/catalogue.ts';

/** What the games of a competition have in common. It is plain data, to be sent to a worker. */
export interface ContestTerms {
  readonly game: string;
  readonly preset: string;
  readonly setup: object;
  /** Deal number `n` is played with the seed `<seed>/<n>`. */
  readonly seed: string;
}

interface ArenaModule<K extends GameTypes> {
  readonly arena: ArenaRules<K>;
  readonly protocol: ProtocolRules<K>;
  /** Without it, the game can be played online only by two friends. */
  readonly room?: RoomRules<K> | undefined;
}

/** The terms, with the game's code loaded. */
export interface Contest<K extends GameTypes = GameTypes> extends ArenaModule<K> {
  readonly definition: Definition<K>;
  readonly preset: string;
  readonly setup: K['setup'];
  readonly seed: string;
}

const MODULES = import.meta.glob<ArenaModule<GameTypes>>('../games/*/arena.ts');

/** For a game without an `arena.ts`: bots get its own view, and a game's score is 0. */
const DEFAULTS: ArenaModule<GameTypes> = {
  arena: { ladder: ['random'], cap: () => 10_000, scale: () => MORE_POINTS, score: () => 0 },
  protocol: { view: ({ view }) => view },
};

/** Throws a Problem at an unknown game or preset, or a setup that does not fit. */
export async function loadContest(
  terms: Pick<ContestTerms, 'game' | 'seed'> & Partial<ContestTerms>,
): Promise<Contest> {
  const definition = await loadGame(terms.game);
  const { arena, protocol, room } =
    (await MODULES[`../games/${terms.game}/arena.ts`]?.()) ?? DEFAULTS;
  const { preset = defaultPreset(definition), seed } = terms;
  const setup = checked(definition.rules.setup, {
    ...presetOf(definition, preset),
    ...terms.setup,
  });
  return { definition, arena, protocol, room, preset, setup, seed };
}

export function termsOf({ definition, preset, setup, seed }: Contest): ContestTerms {
  return { game: definition.rules.id, preset, setup, seed };
}

export function seatsOf({ definition, setup }: Contest): number {
  return definition.rules.seats(setup);
}

/** The contest for this many bots in each game. Throws a Problem if the game cannot seat them. */
export function seated<K extends GameTypes>(contest: Contest<K>, bots: number): Contest<K> {
  const { rules } = contest.definition;
  const setup = checked(rules.setup, contest.arena.seat?.(contest.setup, bots) ?? contest.setup);
  const seats = rules.seats(setup);
  if (seats !== bots) throw new Problem('wrong-bot-count', { seats, bots });
  return { ...contest, setup };
}

export function scaleOf({ arena, setup }: Contest): Scale {
  return arena.scale(setup);
}

/**
 * A duel ends when one side finishes. Where less is better, the loser's score then tells nothing of
 * how much it would have needed.
 */
export function cutsScoresShort(contest: Contest): boolean {
  return seatsOf(contest) > 1 && scaleOf(contest).better === 'less';
}
