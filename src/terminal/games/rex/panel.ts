import { range } from '../../../engine/grid.ts';
import { angleOf } from '../../../games/rex/controls/aim.ts';
import { GAUGE_X, strengthOf } from '../../../games/rex/controls/pointing.ts';
import { strokeInSight } from '../../../games/rex/film.ts';
import { newsOf, standingOf } from '../../../games/rex/news.ts';
import { FULL_STRENGTH } from '../../../games/rex/physics.ts';
import { type Rex, targetOf } from '../../../games/rex/rules.ts';
import { RED, TABLES } from '../../../games/rex/tables.ts';
import { playerName } from '../../../i18n/wording.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { GREY, SEAT_COLOURS } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { shorten, widthOf } from '../../text.ts';
import { wrapSpans } from '../../wrap-spans.ts';
import type { Scene } from './scene.ts';

type Context = BoardContext<Rex>;

function spread(area: Area, y: number, left: readonly Span[], right: readonly Span[]): void {
  area.spans(0, y, left);
  area.spans(area.width - spansWidth(right), y, right);
}

/** Draws the last shot's result: a headline with details under it. */
export function drawShotResult(area: Area, { stage, messages }: Context): void {
  const { view, setup, shownMs, shownPlayers, settled } = stage;
  const { last } = standingOf(view, shownMs);
  const { id, values } = newsOf(last, setup);
  const isBad = last?.outcome === 'lost' || last?.outcome === 'toppled';
  const who = last && setup.players > 1 && playerName(messages, shownPlayers, last.seat);
  const headline: Span[] = [
    [who ? `${who}:` : '', { fg: SEAT_COLOURS[last?.seat ?? 0] }],
    [messages.text(id, values), settled ? { fg: isBad ? 'red' : undefined, bold: true } : GREY],
  ];
  const note: Span[] = [[messages.text(`${id}.note`, values), GREY]];
  const lines = [headline, note].flatMap((spans) => wrapSpans(spans, area.width));
  lines.forEach((line, y) => area.spans(0, y, line));
}

/** Draws each player's progress to the target score, including the series still at stake. */
export function drawRace(area: Area, { stage, messages }: Context): void {
  const { view, setup, shownMs, shownPlayers } = stage;
  const { scores, series, onTurn } = standingOf(view, shownMs);
  const lengthOf = (points: number): number => Math.ceil((area.width * points) / targetOf(setup));
  scores.forEach((score, seat) => {
    const colour = { fg: SEAT_COLOURS[seat] };
    const points = messages.text('race', { score, target: targetOf(setup) });
    const mark = scores.length > 2 && seat === onTurn ? '▸' : '';
    const name = mark + playerName(messages, shownPlayers, seat);
    spread(
      area,
      2 * seat,
      [[shorten(name, area.width - widthOf(points) - 1), colour]],
      [[points, GREY]],
    );
    const track = area.part(0, 2 * seat + 1, area.width).fill('─', GREY);
    if (seat === onTurn) track.put(0, 0, '▒'.repeat(lengthOf(score + series)), colour);
    track.put(0, 0, '█'.repeat(lengthOf(score)), colour);
  });
}

/** Draws the aim angle, a draggable strength gauge, and the hint's values for both. */
export function drawGauge(area: Area, { stage, messages }: Context): void {
  const { text } = messages;
  const { view, cursor, hint, shownMs } = stage;
  const last = view.events.at(-1)?.shot;
  const { angle, strength } =
    cursor && !strokeInSight(view, shownMs)
      ? { angle: cursor.angle, strength: strengthOf(cursor) }
      : { angle: last ? angleOf(last) : 0, strength: last?.strength ?? 0 };
  // Adding zero turns the −0 of a tiny angle into 0.
  const degrees = (turn: number): string =>
    text('degrees', { angle: Math.round(10 * turn) / 10 + 0 });
  const figure = (name: string, value: string): Span[] => [
    [`${text(name)} `, GREY],
    [value, { bold: true }],
  ];
  spread(area, 0, figure('help-aim', degrees(angle)), figure('strength', String(strength)));

  const track = area.part(0, 1, area.width).fill('░', GREY);
  const lengthOf = (value: number): number => Math.ceil((track.width * value) / FULL_STRENGTH);
  track.put(0, 0, '█'.repeat(lengthOf(strength)), { fg: 'orange' });
  track.onMouse(({ action, x }) => {
    const y = (FULL_STRENGTH * (x - track.left + 1)) / track.width;
    if (action === 'down' || action === 'drag')
      stage.send({ kind: 'point', phase: 'drag', x: GAUGE_X, y });
  });
  if (!hint) return;
  const style = { fg: 'ochre', bold: true } as const;
  track.put(lengthOf(hint.strength) - 1, 0, '◆', style);
  area.put(0, 2, text('hinted', { aim: degrees(angleOf(hint)), strength: hint.strength }), style);
}

/** The balls that wait off the table. */
export function drawTray(area: Area, { stage, messages }: Context, { balls }: Scene): void {
  const waiting = range(TABLES[stage.setup.table].whites + 1)
    .filter((ball) => !balls.some(({ index }) => index === ball))
    .map((ball): Span =>
      ball === RED ? [area.hasBlockColour ? ' ◉' : ' @', { fg: 'red' }] : [' ●'],
    );
  spread(area, 0, [[messages.text('off-table'), GREY]], waiting);
}
