import type { Replay } from '../engine/replay.ts';
import { dailyLink, type DailyStanding } from './daily.ts';
import type { Share } from './share-code.ts';
import { dealOf, linkTo } from './sharing.ts';
import type { Table } from './table.ts';

export interface MatchShare extends Share {
  /** The same as a file holds it. */
  readonly replay?: Replay;
}

/** What can be sent of the match on a table. `boast` words a daily result. */
export async function sharesOf(
  { session, daily }: Table,
  boast: (game: string, daily: DailyStanding) => string,
): Promise<MatchShare[]> {
  const { replay, definition, history, result } = session;
  const { game } = replay;
  const deal = dealOf(definition, replay);
  return [
    daily && { topic: 'share-daily', hash: dailyLink(game, daily.day), words: boast(game, daily) },
    history.begun || result
      ? { topic: 'share-replay', hash: await linkTo(replay, 'watch'), replay }
      : undefined,
    { topic: 'share-deal', hash: await linkTo(deal, 'play'), replay: deal },
  ].filter((share) => share !== undefined);
}
