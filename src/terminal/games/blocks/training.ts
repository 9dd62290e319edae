import { range } from '../../../engine/grid.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { formOf, type Piece } from '../../../games/blocks/shapes.ts';
import type { Messages } from '../../../i18n/messages.ts';
import { Trainer } from '../../../play/games/blocks/trainer.ts';
import {
  newsOf,
  type Report,
  reportOf,
  restartText,
} from '../../../play/games/blocks/training-wording.ts';
import { hasReport, hasReview } from '../../../play/games/blocks/training.ts';
import type { Area, Span } from '../../canvas.ts';
import { GREY } from '../../colours.ts';
import type { Epilogue, PageContext } from '../../game-ui.ts';
import { widthOf, wrap } from '../../text.ts';
import { pager } from '../../ui/pager.ts';
import type { SeatContext } from './panels.ts';
import { showReview } from './practice/review.ts';
import { DARK } from './tiles.ts';

const BOLD = { bold: true };
const COLUMN = 16;

export function onSession({ app, game, controller }: PageContext<BlocksGame>): void {
  Trainer.follow({
    store: app.store,
    controller,
    onRestart: (fault) => app.notify(restartText(game.messages, fault)),
  });
}

/** Briefly shows a split or a finesse fault, in the upper part of the well. */
export function drawNews(inside: Area, { stage, messages, seat }: SeatContext): void {
  const news = seat === stage.viewer ? newsOf(messages, stage) : undefined;
  if (!news) return;
  const title = wrap(news.title, inside.width);
  const fg = news.kind === 'ahead' ? 'yellow' : 'white';
  [...title, ...wrap(news.text, inside.width)].forEach((line, at) => {
    const style = at < title.length ? ({ fg: 'stone' } as const) : ({ fg, bold: true } as const);
    inside.centre((inside.height >> 2) + at, line, { ...style, bg: DARK });
  });
}

function rowOf(cells: readonly string[]): string {
  return cells.map((cell) => cell + ' '.repeat(Math.max(1, COLUMN - widthOf(cell)))).join('');
}

function pictureOf(piece: Piece, width: number): string[] {
  const { left, rows } = formOf(piece);
  return rows.toReversed().map((mask) =>
    range(width)
      .map((x) => (((mask << (piece.x + left)) >> x) & 1 ? '[]' : ' ·'))
      .join(''),
  );
}

function linesOf(report: Report, { text }: Messages, columns: number, width: number): Span[][] {
  const { figures, splits, faults, note } = report;
  const gapHeading = splits.some(({ gap }) => gap !== '') ? text('split-gap') : '';
  const heading = rowOf([text('figure-lines'), text('split-seconds'), gapHeading]);
  const paragraph = (words: string, style = {}): Span[][] =>
    wrap(words, width).map((line) => [[line, style]]);
  return [
    ...figures.map(({ label, value }): Span[] => [
      [rowOf([label]), GREY],
      [value, BOLD],
    ]),
    ...(splits.length > 0 ? [[], [[heading, GREY] satisfies Span]] : []),
    ...splits.map(({ rows, time, gap }): Span[] => [[rowOf([rows, time, gap])]]),
    [],
    ...paragraph(note),
    ...faults.flatMap(({ piece, title, keys }) => [
      [],
      ...paragraph(title, GREY),
      ...pictureOf(piece, columns).map((line): Span[] => [[line]]),
      ...paragraph(keys, BOLD),
    ]),
  ];
}

export function epilogue(context: PageContext<BlocksGame>): Epilogue {
  const { app, game, controller } = context;
  const { messages, accent } = game;
  const { session } = controller;
  const label = messages.text('training');
  return {
    note: undefined,
    buttons: [
      hasReport(session) && { command: 'training', label },
      hasReview(session) && { command: 'review', label: messages.text('review') },
    ].filter((button) => button !== false),
    run: (command) =>
      command === 'review'
        ? showReview(context)
        : pager(app, label, accent, (width) =>
            linesOf(reportOf(messages, session), messages, session.setup.width, width),
          ),
  };
}
