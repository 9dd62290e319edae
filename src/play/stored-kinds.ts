import * as v from 'valibot';
import { type Definition, lookUp } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';
import { checkReplay, restore } from '../engine/replay.ts';
import { GAME_IDS, loadGame } from '../games/catalogue.ts';
import { parseChoice } from './choice.ts';
import { dailyResultsSchema } from './daily.ts';
import { STORED_KINDS } from './games/catalogue.ts';
import { seedsSchema } from './known-seeds.ts';
import { seatSchema } from './online/seats.ts';
import { sheetsSchema } from './records.ts';
import { parseSave } from './saves.ts';
import { parseSettings } from './settings.ts';

const MAX_KEY_LENGTH = 200;

type Parser = (data: unknown) => unknown;
type GameParser = (data: unknown, definition: Definition) => unknown;

const playSave: GameParser = (data, { rules }) => restore(rules, parseSave(data).replay);

/** The kinds whose keys go on with a game's id. */
const OF_A_GAME: Readonly<Record<string, GameParser>> = {
  save: playSave,
  last: playSave,
  previous: playSave,
  best: (data, { rules }) => restore(rules, checkReplay(data)),
  choice: (data, definition) => parseChoice(definition, data),
  records: (data) => v.parse(sheetsSchema, data),
  daily: (data) => v.parse(dailyResultsSchema, data),
  known: (data) => v.parse(seedsSchema, data),
};

const OF_THE_DEVICE: Readonly<Record<string, Parser>> = {
  settings: parseSettings,
  'online-name': (data) => v.parse(v.string(), data),
  'online-seat': (data) => v.parse(seatSchema, data),
};

export function kindOf(key: string): string {
  return key.split('/')[0]!;
}

/** Whether Octet stores anything of a key's kind. What was set aside has no kind. */
export function isOfKnownKind(key: string): boolean {
  return [OF_A_GAME, OF_THE_DEVICE, STORED_KINDS].some((kinds) =>
    Object.hasOwn(kinds, kindOf(key)),
  );
}

async function parserFor(key: string): Promise<Parser | undefined> {
  const [kind = '', game = ''] = key.split('/');
  const ofGame = lookUp(OF_A_GAME, kind);
  if (!ofGame) return lookUp(OF_THE_DEVICE, kind) ?? lookUp(STORED_KINDS, kind)?.();
  if (!GAME_IDS.includes(game)) return undefined;
  const definition = await loadGame(game);
  return (data) => ofGame(data, definition);
}

/** Whether data would open under its key, by the same check that opening it makes. */
export async function isSound(key: string, data: unknown): Promise<boolean> {
  const parse = key.length <= MAX_KEY_LENGTH ? await parserFor(key) : undefined;
  try {
    return parse?.(data) !== undefined;
  } catch (error) {
    if (error instanceof Problem || v.isValiError(error)) return false;
    throw error;
  }
}
