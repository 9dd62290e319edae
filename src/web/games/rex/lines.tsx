import type { VNode } from 'preact';
import type { Point } from '../../../engine/grid.ts';
import { Film } from '../../../games/rex/film.ts';
import { guideOf } from '../../../games/rex/guide.ts';
import type { Shot } from '../../../games/rex/physics.ts';
import type { View } from '../../../games/rex/rules.ts';
import { BALL_RADIUS } from '../../../games/rex/tables.ts';

interface LineProps {
  view: View;
  shot: Shot;
}

function through(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index > 0 ? 'L' : 'M'}${x} ${y}`).join('');
}

function tracksOf(film: Film, until?: number): string {
  return film.legs.map((_, ball) => through(film.path(ball, until))).join('');
}

export function GuideLine({ view, shot }: LineProps): VNode {
  const { path, meets, partings } = guideOf(view.setup, view.position, shot);
  const { x, y } = path.at(-1)!;
  return (
    <g class="rex-guide" data-meets={meets}>
      <path d={through(path)} stroke-dasharray=".1 5" stroke-width="2" />
      <circle cx={x} cy={y} r={BALL_RADIUS - 0.5} stroke-dasharray={meets ? undefined : '2 4'} />
      {meets === 'mushroom' && <path d={`M${x - 5} ${y - 5}l10 10m0-10l-10 10`} />}
      <path d={partings.map(through).join('')} opacity=".75" />
    </g>
  );
}

/** The paths of all balls after the suggested shot, with a ring at the point to aim for. */
export function HintLines({ view: { setup, position }, shot }: LineProps): VNode {
  const film = new Film(setup, position, shot);
  const { path } = guideOf(setup, position, shot);
  const { x, y } = path.at(-1)!;
  return (
    <g class="rex-hint">
      <path d={tracksOf(film)} opacity=".45" />
      <path d={through(path)} />
      <circle cx={x} cy={y} r={BALL_RADIUS - 0.5} />
    </g>
  );
}

/** The tracks that the balls leave on the cloth. */
export function Tracks(props: { film: Film; until: number; opacity: number }): VNode {
  const { film, until, opacity } = props;
  return <path class="rex-tracks" d={tracksOf(film, until)} opacity={opacity} />;
}
