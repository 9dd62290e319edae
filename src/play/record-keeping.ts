import { lookUp } from '../engine/definition.ts';
import type { Kinds, Result, Seat } from '../engine/game.ts';
import { PERSON, type Replay } from '../engine/replay.ts';
import { type Best, type Heading, recordsOf, type Sheet } from './records.ts';
import type { Shelf } from './shelf.ts';
import type { Stage } from './stage.ts';

/** Of each sheet, for the chart of progress. */
export const GAMES_KEPT = 500;

function headingOf<K extends Kinds>({ definition, billing, setup }: Stage<K>): Heading {
  const { preset } = billing;
  if (definition.recordName) return { preset, options: {}, name: definition.recordName(setup) };
  const usual = new Map(Object.entries(lookUp(definition.presets, preset) ?? {}));
  const options = Object.entries(setup).filter(
    ([name, value]) => typeof value !== 'object' && value !== usual.get(name),
  );
  return { preset, options: Object.fromEntries(options) };
}

export function isHeaded(sheet: Sheet, heading: Heading): boolean {
  return JSON.stringify(sheet.heading) === JSON.stringify(heading);
}

export function beats({ value, better }: Best, old: Best): boolean {
  return better === 'less' ? value < old.value : value > old.value;
}

export function tallyOf({ tallies }: Sheet, bot: string): Sheet['tallies'][number] {
  if (!tallies.some((each) => each.bot === bot)) tallies.push({ bot, won: 0, lost: 0, drawn: 0 });
  return tallies.find((each) => each.bot === bot)!;
}

/** Where the replay of a best is kept. One game may hold several bests. */
export function bestKey(game: string, { date }: { date: string }): string {
  return `best/${game}/${date}`;
}

export function bestKeysOf(game: string, sheets: readonly Sheet[]): string[] {
  return sheets.flatMap(({ bests }) => bests.map((best) => bestKey(game, best)));
}

/** How one seat did against another. At a larger table, two who did not win go by their scores. */
function outcomeOf({ winners, scores }: Result, own: Seat, other: Seat): 'won' | 'lost' | 'drawn' {
  const byWinners = Number(winners.includes(own)) - Number(winners.includes(other));
  const lead = byWinners || (scores.length > 2 ? scores[own]! - scores[other]! : 0);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}

/** Enters a finished game of one person, and returns its sheet and the records that fell. */
export async function enterResult<K extends Kinds>(
  shelf: Shelf,
  stage: Stage<K>,
  replay: Replay,
): Promise<{ sheet: Sheet; fallen: string[] } | undefined> {
  const { definition, result, people, billing } = stage;
  if (!result || people.length !== 1) return undefined;
  const bots = new Set(billing.players.filter((player) => player !== PERSON));
  const measures = bots.size === 0 ? definition.measures(stage.scene, result) : [];
  if (bots.size === 0 && measures.length === 0) return undefined;

  const { game } = replay;
  const heading = headingOf(stage);
  const date = new Date().toISOString();
  const sheets = await recordsOf(shelf, game);
  const oldKeys = bestKeysOf(game, sheets);
  const blank: Sheet = { heading, played: 0, bests: [], tallies: [], games: [] };
  const sheet = sheets.find((each) => isHeaded(each, heading)) ?? blank;

  const fallen: string[] = [];
  for (const { name, value, better } of measures) {
    const best = { name, value, better, date };
    const old = sheet.bests.find((each) => each.name === name);
    if (old && !beats(best, old)) continue;
    if (old) Object.assign(old, best);
    else sheet.bests.push(best);
    if (better === 'less' || value > 0) fallen.push(name);
  }

  const outcomes: Record<string, string> = {};
  for (const bot of bots) {
    const outcome = outcomeOf(result, people[0]!, billing.players.indexOf(bot));
    tallyOf(sheet, bot)[outcome]++;
    outcomes[bot] = outcome;
  }
  sheet.played++;
  sheet.games.push(bots.size > 0 ? { date, outcomes } : { date, value: measures[0]!.value });
  sheet.games = sheet.games.slice(-GAMES_KEPT);

  const all = [sheet, ...sheets.filter((each) => each !== sheet)];
  const [keys, own] = [bestKeysOf(game, all), bestKey(game, { date })];
  const changes: Record<string, unknown> = { [`records/${game}`]: all };
  for (const key of oldKeys) if (!keys.includes(key)) changes[key] = undefined;
  if (keys.includes(own)) changes[own] = replay;
  await shelf.write(changes);
  return { sheet, fallen };
}
