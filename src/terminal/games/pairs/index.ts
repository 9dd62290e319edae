import { pointOf } from '../../../engine/grid.ts';
import { captionOf, nameOf, showsDeal } from '../../../games/pairs/caption.ts';
import { cardsInSight, markAt } from '../../../games/pairs/controls.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { missedMost } from '../../../games/pairs/review.ts';
import type { Place } from '../../../games/pairs/rules.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Area } from '../../canvas.ts';
import { SEAT_COLOURS } from '../../colours.ts';
import type { GameUi } from '../../game-ui.ts';
import { drawBack, drawFace, drawMark, drawShown } from './cards.ts';
import { deckRows, openDeck } from './decks.ts';

const BLINK_MS = 550;
/** The cursor stops blinking after this long, so that an idle game needs no redraws. */
const BLINKS_FOR_MS = 8000;

export const ui: GameUi<Pairs> = {
  minSize: ({ view }) => ({ width: 6 * view.width, height: view.height + 2 }),

  draw(area, { stage, messages, setMouseArea }) {
    const { view, setup, cursor, viewer, shownMs, result } = stage;
    const width = Math.min(18, Math.floor(area.width / view.width));
    const height = Math.min(6, Math.floor((area.height - 2) / view.height));
    const page = area.centred(width * view.width, height * view.height + 2);
    const board = page.part(0, 2, page.width, page.height - 2);
    setMouseArea(board, view);
    const cardAt = (cell: number): Area => {
      const { x, y } = pointOf(view, cell);
      return board.part(x * width + 1, y * height, width - 2, Math.max(1, height - 1));
    };

    const onTurn = !result && viewer === view.onTurn;
    const isDone = result !== undefined && stage.settled;
    const shown = isDone ? undefined : cardsInSight(cursor, { setup, view, onTurn, shownMs });
    const last = view.events.at(-1);
    const name = (card: number): string => nameOf(messages, setup.deck, card);
    const nameOfSeat = (seat: number): string => playerName(messages, stage.shownPlayers, seat);
    area.centre(page.top - area.top, captionOf(messages, stage, shown, nameOfSeat), {
      fg: SEAT_COLOURS[view.onTurn],
      bold: true,
    });

    const deal = showsDeal(stage) ? view.cards : undefined;
    const shuffled = !shown && last?.kind === 'match' && shownMs < Infinity ? last.shuffled : [];
    view.places.forEach((place: Place, cell) => {
      const card = cardAt(cell);
      const face = isDone
        ? deal?.[cell]
        : last?.kind === 'turn' && last.cell === cell
          ? last.card
          : undefined;
      if (face !== undefined && face >= 0) return drawFace(card, name(face), height > 1);
      if (place === 'empty') return;
      const plain = setup.style === 'classic' ? place : 'unseen';
      const back = cell === view.marked ? 'marked' : shuffled.includes(cell) ? 'shuffled' : plain;
      drawBack(card, back, height > 1);
    });

    if (shown) {
      const colour = shown.kind === 'match' ? 'green' : 'earth';
      const first = drawShown(page, cardAt(shown.cells[0]), name(shown.cards[0]), colour);
      drawShown(page, cardAt(shown.cells[1]), name(shown.cards[1]), colour, first);
    } else if (cursor && onTurn && !cursor.isPointing) {
      const card = cardAt(markAt(cursor, view, setup));
      const age = Math.min(shownMs, stage.now);
      const blinks = age < BLINKS_FOR_MS;
      if (blinks) area.redrawIn(BLINK_MS - (age % BLINK_MS));
      drawMark(card, !blinks || age % (2 * BLINK_MS) < BLINK_MS);
    }
  },

  ringsBell: ({ kind }) => kind === 'match',
  field: (name, context) => (name === 'deck' ? deckRows(context) : []),
  open: openDeck,

  epilogue({ game: { messages }, controller: { session } }) {
    const missed = session.setup.players === 1 ? missedMost(session.view) : [];
    const names = missed.map(({ card }) => nameOf(messages, session.setup.deck, card));
    return {
      note: names.length > 0 ? `${messages.text('missed-most')}: ${names.join(', ')}.` : undefined,
    };
  },
};
