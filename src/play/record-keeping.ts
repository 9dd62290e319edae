import { coursePlaceOf, type Definition, lookUp, type Measure } from '../engine/definition.ts';
import type { GameTypes, Result } from '../engine/game.ts';
import {
  checkReplay,
  type MatchInfo,
  openingOf,
  PERSON,
  type PlayerId,
  type Replay,
} from '../engine/replay.ts';
import { type Best, type RecordHeading, type RecordSheet, recordsOf } from './records.ts';
import type { Store } from './store.ts';

/** How many games each sheet remembers, for the progress chart. */
export const MAX_SHEET_GAMES = 500;

/** One person's finished game. */
export interface FinishedGame<K extends GameTypes> {
  readonly definition: Definition<K>;
  readonly matchInfo: MatchInfo;
  readonly setup: K['setup'];
  readonly replay: Replay;
  readonly result: Result;
  readonly places: readonly number[];
  readonly measures: readonly Measure[];
  readonly assisted: boolean;
  /** The lowest speed at which it was played, as a percentage, if it was slowed down. */
  readonly pace: number | undefined;
  readonly endedAt: string;
}

/** The record sheet of a finished game, and the names of the records that the game set. */
export interface RecordResult {
  readonly sheet: RecordSheet;
  readonly newRecords: string[];
}

/** The options that differ from the preset. An object, such as a deck, is listed by name. */
function optionsOf(setup: object, preset: object = {}): RecordHeading['options'] {
  const defaults = new Map(Object.entries(preset));
  const options = Object.entries(setup).flatMap(([option, value]: [string, unknown]) => {
    if (typeof value !== 'object') return value === defaults.get(option) ? [] : [[option, value]];
    return value && 'name' in value ? [[option, `“${String(value.name)}”`]] : [];
  });
  return Object.fromEntries(options) as RecordHeading['options'];
}

export function headingOf<K extends GameTypes>(
  game: Pick<FinishedGame<K>, 'definition' | 'matchInfo' | 'setup' | 'pace' | 'assisted'>,
): RecordHeading {
  const { definition, matchInfo, setup, pace, assisted } = game;
  const { preset } = matchInfo;
  const name = definition.records.name?.(setup);
  const level = name === undefined ? coursePlaceOf(definition, setup)?.level : undefined;
  const isPreset = name === undefined && level === undefined;
  const options = isPreset ? optionsOf(setup, lookUp(definition.presets, preset)) : {};
  return { preset, options, name, level, pace, helped: assisted || undefined };
}

/** Whether two sheets are for the same options. A sheet with no edition matches any edition. */
export function isSameSheet(
  one: RecordSheet,
  other: Pick<RecordSheet, 'heading' | 'edition'>,
): boolean {
  const isSameEdition = !one.edition || !other.edition || one.edition === other.edition;
  return isSameEdition && JSON.stringify(one.heading) === JSON.stringify(other.heading);
}

export function beats({ value, better }: Best, old: Best): boolean {
  return better === 'less' ? value < old.value : value > old.value;
}

export function tallyOf({ tallies }: RecordSheet, bot: string): RecordSheet['tallies'][number] {
  if (!tallies.some((each) => each.bot === bot)) tallies.push({ bot, won: 0, lost: 0, drawn: 0 });
  return tallies.find((each) => each.bot === bot)!;
}

/** The storage key of a best result's replay. Bests set in the same match share one key. */
export function bestKey(game: string, { date }: { date: string }): string {
  return `best/${game}/${date}`;
}

export function bestKeysOf(game: string, sheets: readonly RecordSheet[]): string[] {
  return sheets.flatMap(({ bests }) => bests.map((best) => bestKey(game, best)));
}

/** Loads a game's sheets, filling in a missing edition from the replay of the best result. */
export async function sheetsWithEditions<K extends GameTypes>(
  store: Store,
  definition: Definition<K>,
): Promise<RecordSheet[]> {
  const { rules } = definition;
  const sheets = await recordsOf(store, rules.id);
  for (const sheet of definition.records.edition ? sheets : []) {
    if (sheet.edition || !sheet.bests[0]) continue;
    sheet.edition = await store.read(bestKey(rules.id, sheet.bests[0]), (data) =>
      definition.records.edition!(openingOf(rules, checkReplay(data)).setup),
    );
  }
  return sheets;
}

/** Compares the person with a bot, or with the best placed of them if it held several seats. */
function outcomeOf(
  places: readonly number[],
  players: readonly PlayerId[],
  bot: PlayerId,
): 'won' | 'lost' | 'drawn' {
  const bestPlaceOf = (player: PlayerId): number =>
    Math.min(...places.filter((_, seat) => players[seat] === player));
  const lead = bestPlaceOf(bot) - bestPlaceOf(PERSON);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}

function addGame<K extends GameTypes>(
  sheet: RecordSheet,
  game: FinishedGame<K>,
  previousEndedAt?: string,
): void {
  const { matchInfo, places, measures, endedAt: date } = game;
  const { players } = matchInfo;
  const bots = new Set(players.filter((player) => player !== PERSON));
  const outcomes: Record<string, string> = {};
  for (const bot of bots) {
    const outcome = outcomeOf(places, players, bot);
    tallyOf(sheet, bot)[outcome]++;
    outcomes[bot] = outcome;
  }
  for (const { name, value, better } of bots.size > 0 ? [] : measures) {
    const best = { name, value, better, date };
    const old = sheet.bests.find((each) => each.name === name);
    if (!old) sheet.bests.push(best);
    else if (beats(best, old)) Object.assign(old, best);
  }
  // A match that was undone and finished again is still one game.
  const others = sheet.games.filter((each) => each.date !== previousEndedAt);
  if (others.length === sheet.games.length) sheet.played++;
  const entry = bots.size > 0 ? { date, outcomes } : { date, value: measures[0]!.value };
  sheet.games = [...others, entry].slice(-MAX_SHEET_GAMES);
}

/** Adds a finished game to the records, unless it is there already, and returns its standing. */
export async function recordResult<K extends GameTypes>(
  store: Store,
  game: FinishedGame<K>,
  previousEndedAt?: string,
): Promise<RecordResult | undefined> {
  const { definition, setup, matchInfo, measures, replay, endedAt: date } = game;
  if (matchInfo.players.length === 1 && measures.length === 0) return undefined;
  const { id } = definition.rules;
  const sheets = await sheetsWithEditions(store, definition);
  const edition = definition.records.edition?.(setup);
  const emptySheet = {
    heading: headingOf(game),
    edition,
    played: 0,
    bests: [],
    tallies: [],
    games: [],
  };
  const sheet: RecordSheet = sheets.find((each) => isSameSheet(each, emptySheet)) ?? emptySheet;

  if (!sheet.games.some((each) => each.date === date)) {
    const oldKeys = bestKeysOf(id, sheets);
    sheet.edition = edition;
    addGame(sheet, game, previousEndedAt);
    const all = [sheet, ...sheets.filter((each) => each !== sheet)];
    const [keys, own] = [bestKeysOf(id, all), bestKey(id, { date })];
    const changes: Record<string, unknown> = { [`records/${id}`]: all };
    for (const key of oldKeys) if (!keys.includes(key)) changes[key] = undefined;
    if (keys.includes(own)) changes[own] = replay;
    await store.write(changes);
  }
  const heldRecords = sheet.bests.filter(
    (best) => best.date === date && (best.better === 'less' || best.value > 0),
  );
  return { sheet, newRecords: heldRecords.map(({ name }) => name) };
}
