import type { Point } from '../../../engine/grid.ts';
import { angleOf, headingOf, shotOf } from '../../../games/rex/controls/aim.ts';
import { strengthOf } from '../../../games/rex/controls/pointing.ts';
import { Film, strokeInSight, SWING_MS } from '../../../games/rex/film.ts';
import { guideOf } from '../../../games/rex/guide.ts';
import type { Cursor, Rex, Stroke, View } from '../../../games/rex/rules.ts';
import { pointsFor } from '../../../games/rex/series.ts';
import { BALL_RADIUS, TABLES } from '../../../games/rex/tables.ts';
import type { Stage } from '../../../play/stage.ts';
import type { ColourName } from '../../colours.ts';

// Times here are in seconds since the cue hit the ball.
const SINK_SECONDS = 0.4;
const FOLLOW_THROUGH_SECONDS = 0.35;
const SCORE_POPUP_SECONDS = 1.1;
/** The lengths, in table units, of the cue and of the aiming line when the guide is off. */
const CUE_LENGTH = 150;
const AIM_LINE_LENGTH = 50;

export interface Ball extends Point {
  readonly index: number;
  /** How far it has dropped into a hole: 0 on the cloth, 1 when no longer visible. */
  readonly sunk: number;
}

export interface Line {
  readonly points: readonly Point[];
  readonly colour: ColourName;
  readonly isSolid?: boolean;
  /** Whether it ends in the outline of a ball. */
  readonly hasRing?: boolean;
}

/** Everything on the table at one moment. */
export interface Scene {
  readonly balls: readonly Ball[];
  /** Where the cap of a fallen mushroom lies. */
  readonly fallen?: Point | undefined;
  readonly cue?: { readonly tip: Point; readonly butt: Point } | undefined;
  readonly lines: readonly Line[];
  readonly scored: readonly { readonly at: Point; readonly points: number }[];
}

const films = new WeakMap<Stroke, Film>();

function ahead(from: Point, angle: number, length: number): Point {
  const { x, y } = headingOf(angle);
  return { x: from.x + x * length, y: from.y + y * length };
}

function cueAt(ball: Point, angle: number, strength: number): Scene['cue'] {
  const tip = ahead(ball, angle, -BALL_RADIUS - 6 - 0.3 * strength);
  return { tip, butt: ahead(tip, angle, -CUE_LENGTH) };
}

function rolling({ setup }: View, stroke: Stroke, time: number): Scene {
  const { from, shot, outcome, seconds } = stroke;
  const film = films.get(stroke) ?? new Film(setup, from, shot);
  films.set(stroke, film);
  const balls = film.legs.flatMap((_, index): Ball[] => {
    const drop = film.dropOf(index);
    const sunk = Math.max(0, (time - (drop?.time ?? Infinity)) / SINK_SECONDS);
    const at = sunk > 0 ? drop!.hole : film.at(index, time);
    return at && sunk < 1 ? [{ index, x: at.x, y: at.y, sunk }] : [];
  });
  const past = film.knocks.filter((knock) => knock.time <= time);
  const fall = past.find(({ kind }) => kind === 'mushroom');
  const { mushroom } = TABLES[setup.table];
  const pullBack = shot.strength * Math.max(0, (-1000 * time) / SWING_MS);
  return {
    balls,
    fallen: fall && ahead(mushroom, angleOf(mushroom, film.at(fall.ball, fall.time)), 26),
    cue:
      time < FOLLOW_THROUGH_SECONDS
        ? cueAt(from.balls[from.struck]!, angleOf(shot), pullBack)
        : undefined,
    lines: [],
    scored: past
      .filter((knock) => knock.hole && outcome !== 'lost' && knock.time <= seconds)
      .filter((knock) => knock.kind === 'drop' && time - knock.time < SCORE_POPUP_SECONDS)
      .map((knock) => ({ at: knock.hole!, points: pointsFor(knock) })),
  };
}

function aimLines({ view: { setup, position }, prefs, hint }: Stage<Rex>, cursor: Cursor): Line[] {
  const lines: Line[] = [];
  if (hint) {
    const film = new Film(setup, position, hint);
    lines.push(
      ...film.legs.map((_, ball): Line => ({ points: film.path(ball), colour: 'yellow' })),
      {
        points: guideOf(setup, position, hint).path,
        colour: 'yellow',
        isSolid: true,
        hasRing: true,
      },
    );
  }
  const ball = position.balls[position.struck]!;
  if (!prefs.guide)
    return [
      ...lines,
      { points: [ball, ahead(ball, cursor.angle, AIM_LINE_LENGTH)], colour: 'white' },
    ];
  const shot = shotOf({ ...cursor, strength: strengthOf(cursor) });
  const { path, meets, partings } = guideOf(setup, position, shot);
  return [
    ...lines,
    ...partings.map((points): Line => ({ points, colour: 'lime' })),
    { points: path, colour: meets === 'mushroom' ? 'pink' : 'white', hasRing: true },
  ];
}

export function sceneOf(stage: Stage<Rex>): Scene {
  const { view, cursor, viewer, shownMs } = stage;
  const stroke = strokeInSight(view, shownMs);
  if (stroke) return rolling(view, stroke, (shownMs - SWING_MS) / 1000);
  const { balls, struck } = view.position;
  const isAiming = cursor && viewer === view.onTurn && view.winner === null;
  return {
    balls: balls.flatMap((at, index) => (at ? [{ ...at, index, sunk: 0 }] : [])),
    cue: isAiming ? cueAt(balls[struck]!, cursor.angle, strengthOf(cursor)) : undefined,
    lines: isAiming ? aimLines(stage, cursor) : [],
    scored: [],
  };
}
