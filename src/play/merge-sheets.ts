import { beats, GAMES_KEPT, isSameSheet, tallyOf } from './record-keeping.ts';
import type { RecordSheet } from './records.ts';

/** A game is known by its date, so one that both sheets list counts once. */
function absorb(own: RecordSheet, theirs: RecordSheet): void {
  const known = new Set(own.games.map(({ date }) => date));
  // Games that have dropped off a full list were counted in their time.
  const since = own.games.length < GAMES_KEPT ? '' : own.games[0]!.date;
  const fresh = theirs.games.filter(({ date }) => !known.has(date) && date > since);
  own.games = [...own.games, ...fresh]
    .sort((one, other) => one.date.localeCompare(other.date))
    .slice(-GAMES_KEPT);
  own.played = Math.max(own.played + fresh.length, theirs.played);

  for (const { bot, ...counts } of theirs.tallies) {
    const tally = tallyOf(own, bot);
    for (const outcome of ['won', 'lost', 'drawn'] as const) {
      const more = fresh.filter(({ outcomes }) => outcomes?.[bot] === outcome).length;
      tally[outcome] = Math.max(tally[outcome] + more, counts[outcome]);
    }
  }
  for (const best of theirs.bests) {
    const old = own.bests.find(({ name }) => name === best.name);
    if (!old) own.bests.push(best);
    else if (beats(best, old)) Object.assign(old, best);
  }
}

/** One game's records from two devices as one. It changes `own`. */
export function mergeSheets(own: RecordSheet[], theirs: readonly RecordSheet[]): RecordSheet[] {
  for (const sheet of theirs) {
    const same = own.find((each) => isSameSheet(each, sheet));
    if (same) absorb(same, sheet);
    else own.push(sheet);
  }
  return own;
}
