import { captionOf, heightOf, WIDTH } from '../../../../games/blocks/fumen/page.ts';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import {
  askForReview,
  reviewOf,
  type ShownMistake,
} from '../../../../play/games/blocks/practice/review.ts';
import type { Area } from '../../../canvas.ts';
import { GREY } from '../../../colours.ts';
import type { PageContext } from '../../../game-ui.ts';
import { wrap } from '../../../text.ts';
import { drawHelp, type HelpItem } from '../../../ui/help.ts';
import { CELL, drawPage } from './picture.ts';

const COLUMN = 30;
const LEAST_ROWS = 8;

function drawMistake(area: Area, { pages }: ShownMistake): void {
  const top = Math.max(LEAST_ROWS, ...pages.map(heightOf));
  const rows = Math.min(top, area.height - 3);
  // In a low window it is the floor that is left out, as far as the pieces allow.
  const lowest = Math.max(0, Math.min(top - rows, ...pages.map(({ piece }) => piece?.y ?? top)));
  const pair = area.centred(2 * COLUMN, area.height);
  pages.forEach((page, at) => {
    const column = pair.part(at * COLUMN, 0, COLUMN, rows + 3);
    column.centre(0, captionOf(page).note);
    const box = column.part(0, 1, COLUMN, rows + 2).centred(WIDTH * CELL.width + 2, rows + 2);
    drawPage(box.frame(GREY), page, lowest);
  });
}

/** Shows the placements that cost most, one at a time. */
export function showReview({ app, game, controller }: PageContext<BlocksGame>): Promise<void> {
  const { messages, accent } = game;
  const { text } = messages;
  const { session } = controller;
  const { searches } = session.advice;
  const mistakes = (): readonly ShownMistake[] => reviewOf(messages, session)?.mistakes ?? [];
  let at = 0;
  const turn = (by: number): void =>
    void (at = (at + by + mistakes().length) % mistakes().length || 0);
  askForReview(session);

  return app.show((done) => {
    const practise = (): void => {
      const choice = mistakes()[at]?.practise();
      done();
      if (choice) controller.start(choice);
    };
    return {
      minSize: () => ({ width: 2 * COLUMN, height: 16 }),
      close: () => searches.cancel('review'),
      draw(area) {
        const percent = Math.round(100 * (searches.progress?.share ?? 0));
        const summary = reviewOf(messages, session)?.summary ?? `${text('reviewing')} ${percent}%`;
        const lines = wrap(summary, area.width - 2);
        lines.forEach((line, y) => area.centre(y, line, GREY));
        const back: HelpItem = [text('key-Escape'), text('back'), done];
        const mistake = mistakes()[at];
        if (!mistake) return drawHelp(area, [back]);
        area.centre(lines.length, mistake.title, { fg: accent, bold: true });
        drawMistake(
          area.part(0, lines.length + 1, area.width, area.height - lines.length - 2),
          mistake,
        );
        drawHelp(area, [
          ['←→', `${at + 1}/${mistakes().length}`, () => turn(1)],
          [text('key-Enter'), text('review-practise'), practise],
          back,
        ]);
      },
      key({ code, action }) {
        if (action !== 'press') return true;
        if (code === 'ArrowLeft' || code === 'ArrowRight') turn(code === 'ArrowLeft' ? -1 : 1);
        else if (code === 'Enter') practise();
        else if (code === 'Escape') done();
        else return false;
        return true;
      },
    };
  });
}
