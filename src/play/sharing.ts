import type { Definition } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { pack, unpack } from '../engine/packing.ts';
import { MAX_REPLAY_BYTES, parseReplay } from '../engine/replay-file.ts';
import type { Replay } from '../engine/replay.ts';
import { dealtIn } from './history.ts';

/** The same board for someone else to play: the replay up to the end of the deal. */
export function dealOf<K extends GameTypes>(definition: Definition<K>, replay: Replay): Replay {
  const log = replay.log.slice(0, dealtIn(definition, replay.log));
  return { ...replay, log, time: log.at(-1)?.[0] ?? 0, result: undefined };
}

/** The part of a link from its `#`: `watch` opens the viewer, and `play` takes the match up. */
export async function linkTo(replay: Replay, verb: 'watch' | 'play'): Promise<string> {
  return `#/${replay.game}/${verb}/${await pack(JSON.stringify(replay))}`;
}

export async function replayFromLink(packed: string): Promise<Replay> {
  return parseReplay(await unpack(packed, MAX_REPLAY_BYTES));
}

export function fileNameOf({ game, seed }: Replay): string {
  return `${game}-${seed.replaceAll(/\W/g, '').slice(0, 8) || 'game'}.octet.json`;
}
