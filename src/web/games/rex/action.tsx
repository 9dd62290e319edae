import { untracked } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { angleOf, shotOf } from '../../../games/rex/controls/aim.ts';
import { strengthOf } from '../../../games/rex/controls/pointing.ts';
import { Film, showMs, strokeInSight, SWING_MS } from '../../../games/rex/film.ts';
import type { Rex, Stroke } from '../../../games/rex/rules.ts';
import { TABLES } from '../../../games/rex/tables.ts';
import type { Stage } from '../../../play/stage.ts';
import { play } from '../../audio.ts';
import { useStage } from '../../match/use-stage.ts';
import { prefersReducedMotion } from '../../theme.ts';
import { Upright } from './layer.tsx';
import { GuideLine, HintLines, Tracks } from './lines.tsx';
import { Ball, Cue, type CuePose, Mushroom, type Sprite } from './pieces.tsx';
import {
  clearing,
  fallenMushroom,
  FLOAT,
  gapFor,
  restingBalls,
  risingPoints,
  rollingBalls,
  swingingCue,
} from './scene.ts';
import { soundsBetween } from './sounds.ts';
import { AT_REST, type Axis, rolled } from './spin.ts';
import { Tray } from './tray.tsx';

/** If a frame is later than this many seconds, the sounds that it has missed are skipped. */
const STALE = 0.5;

/** True from the swing of the cue until the last points have floated away. */
function isMoving({ running, shownMs, view }: Stage<Rex>): boolean {
  return running && shownMs < showMs(view) + 1000 * FLOAT;
}

/** Renders the component in every frame, for as long as `goesOn` is true. */
function useFrames(goesOn: boolean): void {
  const [, setFrameAt] = useState(0);
  useLayoutEffect(() => {
    if (!goesOn) return undefined;
    const frame = requestAnimationFrame(setFrameAt);
    return () => cancelAnimationFrame(frame);
  });
}

/** Sounds follow the picture rather than timers, so they stop with a pause or an undo. */
function useSounds(film: Film | undefined, stroke: Stroke | undefined, time: number): void {
  const heard = useRef(time);
  useLayoutEffect(() => {
    const from = heard.current;
    heard.current = time;
    if (film && stroke && time - from < STALE) play(soundsBetween(film, stroke, from, time));
  });
}

/** Turns each ball by as much as it has moved since it was last drawn. */
function useSpin(): (sprite: Sprite) => readonly Axis[] {
  const { current: seen } = useRef<{ at: Sprite; axes: readonly Axis[] }[]>([]);
  return (sprite) => {
    const { at = sprite, axes = AT_REST } = seen[sprite.ball] ?? {};
    return (seen[sprite.ball] = { at: sprite, axes: rolled(axes, at, sprite) }).axes;
  };
}

/** Most balls lie still during a shot, and are then not rendered again. */
function TableBall(props: Parameters<typeof Ball>[0]): VNode {
  return useMemo(() => <Ball {...props} />, [props.x, props.y, props.scale, props.opacity]);
}

/** The cue while nobody on this device is aiming. It points at the lowest ball. */
function waitingCue({ view, cursor, viewer }: Stage<Rex>): CuePose & { glides: boolean } {
  const { balls, struck } = view.position;
  const at = balls[struck]!;
  if (cursor && viewer === view.onTurn) {
    return { at, angle: cursor.angle, gap: gapFor(strengthOf(cursor)), glides: false };
  }
  const [lowest] = balls
    .flatMap((ball) => (ball && ball !== at ? [ball] : []))
    .sort((one, other) => other.y - one.y);
  return { at, angle: angleOf(lowest!, at), gap: gapFor(30), glides: true };
}

/** All that moves on the table. */
export function Action({ stage }: { stage: Stage<Rex> }): VNode {
  // This comes first, so that the last frame is drawn after everything has stopped.
  const moves = untracked(() => isMoving(stage));
  useFrames(moves);
  // While it is rendered in every frame, only the start or the end of a shot renders it besides.
  useStage(stage, () => isMoving(stage) && stage.view.shots);
  return moves ? untracked(() => useScene(stage)) : useScene(stage);
}

function useScene(stage: Stage<Rex>): VNode {
  const { view, setup, cursor, hint, prefs, shownMs } = stage;
  const table = TABLES[setup.table];
  const last = view.events.at(-1);
  const film = useMemo(() => last && new Film(setup, last.from, last.shot), [last]);
  const stroke = strokeInSight(view, shownMs);
  const time = (shownMs - SWING_MS) / 1000;
  const atRestFor = (shownMs - showMs(view)) / 1000;
  const spin = useSpin();
  useSounds(film, last, time);

  const opacity = stroke ? clearing(stroke, time) : 1;
  const balls = stroke
    ? rollingBalls(film!, time, opacity)
    : restingBalls(
        view.position,
        (ball) => (film?.dropOf(ball) ? undefined : film?.at(ball, film.seconds)),
        stage.running ? atRestFor : Infinity,
      );
  const fallen = stroke && fallenMushroom(film!, table.mushroom, time);
  const waiting = stroke || view.winner !== null ? undefined : waitingCue(stage);
  const cue = stroke ? swingingCue(stroke, time) : waiting;
  const aims = cursor && waiting?.glides === false;
  const onTable = balls.map(({ ball }) => ball);
  const tray = useMemo(() => <Tray table={table} onTable={onTable} />, [onTable.join()]);
  const mushroom = useMemo(
    () => <Mushroom at={table.mushroom} {...fallen} opacity={opacity} />,
    [fallen, opacity],
  );

  return (
    <>
      {tray}
      {film && atRestFor < FLOAT && (stroke || stage.running) && (
        <Tracks film={film} until={time} opacity={Math.min(1, 1 - atRestFor / FLOAT)} />
      )}
      {aims && hint && <HintLines view={view} shot={hint} />}
      {aims && prefs.guide && (
        <GuideLine view={view} shot={shotOf({ ...cursor, strength: strengthOf(cursor) })} />
      )}
      {balls.map((sprite) => (
        <TableBall key={sprite.ball} {...sprite} axes={spin(sprite)} />
      ))}
      {mushroom}
      {cue && <Cue key={view.shots - Number(!!stroke)} glides {...cue} />}
      {film &&
        risingPoints(film, last!, time).map(({ at, points, risen }, index) => (
          <Upright key={index} at={at}>
            <text
              class="rex-points"
              y={prefersReducedMotion() ? -20 : -10 - 20 * Math.sqrt(risen)}
              opacity={1 - risen ** 4}
            >
              +{points}
            </text>
          </Upright>
        ))}
    </>
  );
}
