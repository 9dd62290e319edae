import { beats, isSameSheet, MAX_SHEET_GAMES, tallyOf } from './record-keeping.ts';
import type { RecordSheet } from './records.ts';

/** Games are identified by their date, so a game that is on both sheets counts once. */
function mergeInto(own: RecordSheet, theirs: RecordSheet): void {
  const known = new Set(own.games.map(({ date }) => date));
  // Games older than the start of a full list have already been counted.
  const since = own.games.length < MAX_SHEET_GAMES ? '' : own.games[0]!.date;
  const newGames = theirs.games.filter(({ date }) => !known.has(date) && date > since);
  own.games = [...own.games, ...newGames]
    .sort((one, other) => one.date.localeCompare(other.date))
    .slice(-MAX_SHEET_GAMES);
  own.played = Math.max(own.played + newGames.length, theirs.played);

  for (const { bot, ...counts } of theirs.tallies) {
    const tally = tallyOf(own, bot);
    for (const outcome of ['won', 'lost', 'drawn'] as const) {
      const more = newGames.filter(({ outcomes }) => outcomes?.[bot] === outcome).length;
      tally[outcome] = Math.max(tally[outcome] + more, counts[outcome]);
    }
  }
  for (const best of theirs.bests) {
    const old = own.bests.find(({ name }) => name === best.name);
    if (!old) own.bests.push(best);
    else if (beats(best, old)) Object.assign(old, best);
  }
}

/** Merges another device's records of a game into `own`, which it modifies and returns. */
export function mergeSheets(own: RecordSheet[], theirs: readonly RecordSheet[]): RecordSheet[] {
  for (const sheet of theirs) {
    const same = own.find((each) => isSameSheet(each, sheet));
    if (same) mergeInto(same, sheet);
    else own.push(sheet);
  }
  return own;
}
