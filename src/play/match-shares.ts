import type { Replay } from '../engine/replay.ts';
import { dailyShareText } from '../i18n/daily-wording.ts';
import type { Messages } from '../i18n/messages.ts';
import { dailyLink } from './daily.ts';
import type { GameController } from './game-controller.ts';
import type { Share } from './share-code.ts';
import { dealOf, linkTo } from './sharing.ts';

export interface MatchShare extends Share {
  /** The same content as a replay, for saving to a file. */
  readonly replay?: Replay;
}

/** Lists the ways in which the current match can be shared. */
export async function sharesOf(
  messages: Messages,
  { session, daily }: GameController,
): Promise<MatchShare[]> {
  const { replay, definition, history, result } = session;
  const { game } = replay;
  const deal = dealOf(definition, replay);
  return [
    daily && {
      topic: 'share-daily',
      hash: dailyLink(game, daily.day),
      words: dailyShareText(messages, game, daily),
    },
    history.begun || result
      ? { topic: 'share-replay', hash: await linkTo(replay, 'watch'), replay }
      : undefined,
    { topic: 'share-deal', hash: await linkTo(deal, 'play'), replay: deal },
  ].filter((share) => share !== undefined);
}
