import { sum } from '../../engine/sum.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import type { Messages } from '../../i18n/messages.ts';
import { loadDailyResults } from '../daily.ts';
import { recordsOf } from '../records.ts';
import type { Store } from '../store.ts';
import { ownKeys } from './profiles.ts';

/** Counts what a profile would miss. Each name is an attribute of the message `profile-loses`. */
export async function belongingsOf(store: Store): Promise<[name: string, count: number][]> {
  const keys = await ownKeys(store);
  const count = (kinds: RegExp): number => keys.filter((key) => kinds.test(key)).length;
  const sheets = await Promise.all(GAME_IDS.map((game) => recordsOf(store, game)));
  const dailies = await Promise.all(GAME_IDS.map((game) => loadDailyResults(store, game)));
  return Object.entries({
    saves: count(/^(save|previous)\//),
    results: sum(sheets.flat().map(({ played }) => played)),
    dailies: sum(dailies.map((results) => Object.keys(results).length)),
    bots: count(/^bot\//),
    drafts: count(/^cave-draft\//),
  }).filter(([, number]) => number > 0);
}

/** Says what deleting a profile would lose, and what would stay. */
export async function describeLoss(store: Store, { text }: Messages): Promise<string> {
  const lost = (await belongingsOf(store)).map(([name, count]) =>
    text(`profile-loses.${name}`, { count }),
  );
  return text('profile-loses', { things: [...lost, text('profile-loses.settings')].join(', ') });
}
