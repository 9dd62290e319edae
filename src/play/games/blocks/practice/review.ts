import type { Findings, Mistake } from '../../../../games/blocks/bots/review.ts';
import type { Choice } from '../../../../games/blocks/bots/striker/search.ts';
import {
  captionOf,
  commentOf,
  isOnPage,
  type Page,
  pageOf,
} from '../../../../games/blocks/fumen/page.ts';
import { isRace } from '../../../../games/blocks/goal.ts';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { GameChoice } from '../../../choice.ts';
import type { Session } from '../../../session.ts';
import { playFrom } from './book.ts';

export interface ShownMistake {
  readonly title: string;
  /** The player's placement and the better one, each with a note. */
  readonly pages: readonly Page[];
  /** Practice from that position. The review's other positions are its other pages. */
  practise(): GameChoice<BlocksGame>;
}

export interface ShownReview {
  readonly summary: string;
  readonly mistakes: readonly ShownMistake[];
}

/** Starts the review, unless it is there or under way. */
export function askForReview({ advice, replay, people }: Session<BlocksGame>): void {
  if (!advice.review) void advice.requestReview(replay, people[0]!);
}

function pagesOf({ text }: Messages, { before, choice, better }: Mistake): Page[] {
  const page = pageOf(before);
  const showing = (id: string, { piece, holds }: Choice): Page => {
    const note = text(id, { shape: piece.shape, holds: Number(holds) });
    const comment = commentOf({ ...captionOf(page), note });
    return { ...page, piece: isOnPage(piece) ? piece : undefined, comment };
  };
  return [showing('review-played', choice), showing('review-better', better)];
}

/** Undefined until the review has come. */
export function reviewOf(
  messages: Messages,
  session: Session<BlocksGame>,
): ShownReview | undefined {
  const { text, number } = messages;
  const findings = session.advice.review?.detail as Findings | undefined;
  if (!findings) return undefined;
  const { judged, mistakes } = findings;
  const pairs = mistakes.map((mistake) => pagesOf(messages, mistake));
  const isWhole = judged === session.view.wells[session.people[0]!]!.pieces;
  const about = isRace(session.setup) ? 'review-race' : 'review-attack';
  return {
    summary: [
      text(mistakes.length > 0 ? about : 'review-clean'),
      isWhole ? '' : text('review-part', { judged }),
    ]
      .join(' ')
      .trim(),
    mistakes: mistakes.map(({ before, cost }, at) => ({
      title: text(cost === Infinity ? 'review-fatal' : 'review-cost', {
        piece: before.pieces + 1,
        cost: number(cost / 100, 1),
      }),
      pages: pairs[at]!,
      practise: () => playFrom({ pages: pairs.flat(), at: 2 * at }),
    })),
  };
}
