import * as v from 'valibot';
import { type Definition, lookUp } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';
import { checkReplay, restore } from '../engine/replay.ts';
import { GAME_IDS, loadGame } from '../games/catalogue.ts';
import { parseChoice } from './choice.ts';
import { dailyResultsSchema } from './daily.ts';
import { STORED_KINDS } from './games/stored-kinds.ts';
import { seedsSchema } from './known-seeds.ts';
import { parseProgress } from './lessons/progress.ts';
import { seatSchema } from './online/seats.ts';
import { sheetsSchema } from './records.ts';
import { parseSave } from './saves.ts';
import { parseSettings } from './settings.ts';
import { savedBotSchema } from './workshop/bots.ts';

const MAX_KEY_LENGTH = 200;

type Parser = (data: unknown) => unknown;
type GameParser = (data: unknown, definition: Definition) => unknown;

const restoreSave: GameParser = (data, { rules }) => restore(rules, parseSave(data).replay);

/** Parsers for the kinds whose keys have a game id after the kind, as in `save/snake`. */
const GAME_PARSERS: Readonly<Record<string, GameParser>> = {
  save: restoreSave,
  last: restoreSave,
  previous: restoreSave,
  best: (data, { rules }) => restore(rules, checkReplay(data)),
  choice: (data, definition) => parseChoice(definition, data),
  records: (data) => v.parse(sheetsSchema, data),
  daily: (data) => v.parse(dailyResultsSchema, data),
  known: (data) => v.parse(seedsSchema, data),
  bot: (data) => v.parse(savedBotSchema, data),
};

const DEVICE_PARSERS: Readonly<Record<string, Parser>> = {
  settings: parseSettings,
  lesson: parseProgress,
  'online-name': (data) => v.parse(v.string(), data),
  'online-seat': (data) => v.parse(seatSchema, data),
};

export function kindOf(key: string): string {
  return key.split('/')[0]!;
}

/** Whether a key is of a kind that Octet stores. Damaged data that was set aside is not. */
export function isOfKnownKind(key: string): boolean {
  return [GAME_PARSERS, DEVICE_PARSERS, STORED_KINDS].some((kinds) =>
    Object.hasOwn(kinds, kindOf(key)),
  );
}

async function parserFor(key: string): Promise<Parser | undefined> {
  const [kind = '', game = ''] = key.split('/');
  const gameParser = lookUp(GAME_PARSERS, kind);
  if (!gameParser) return lookUp(DEVICE_PARSERS, kind) ?? lookUp(STORED_KINDS, kind)?.();
  if (!GAME_IDS.includes(game)) return undefined;
  const definition = await loadGame(game);
  return (data) => gameParser(data, definition);
}

/** Whether data is valid for its key, by the same check that loading it would make. */
export async function isValidItem(key: string, data: unknown): Promise<boolean> {
  const parse = key.length <= MAX_KEY_LENGTH ? await parserFor(key) : undefined;
  try {
    return parse?.(data) !== undefined;
  } catch (error) {
    if (error instanceof Problem || v.isValiError(error)) return false;
    throw error;
  }
}
