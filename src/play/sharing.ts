import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { pack, unpack } from '../engine/packing.ts';
import { MAX_REPLAY_BYTES, parseReplay } from '../engine/replay-file.ts';
import type { Replay } from '../engine/replay.ts';
import { countSetupEntries } from './history.ts';

/** Cuts a replay off after the deal, so that someone else can play the same board. */
export function dealOf<K extends GameTypes>(definition: Definition<K>, replay: Replay): Replay {
  const log = replay.log.slice(0, countSetupEntries(definition, replay.log));
  return { ...replay, log, time: log.at(-1)?.[0] ?? 0, result: undefined };
}

/** Returns a link's hash. `watch` opens the replay viewer, and `play` continues the match. */
export async function linkTo(replay: Replay, verb: 'watch' | 'play'): Promise<string> {
  return `#/${replay.game}/${verb}/${await pack(JSON.stringify(replay))}`;
}

export async function replayFromLink(packed: string): Promise<Replay> {
  return parseReplay(await unpack(packed, MAX_REPLAY_BYTES));
}

export function fileNameOf({ game, seed }: Replay): string {
  return `${game}-${seed.replaceAll(/\W/g, '').slice(0, 8) || 'game'}.octet.json`;
}
