import type { VNode } from 'preact';
import type { Point } from '../../../engine/grid.ts';
import { angleOf } from '../../../games/rex/controls/aim.ts';
import { BALL_RADIUS, RED } from '../../../games/rex/tables.ts';
import { mix } from '../../theme.ts';
import { Upright } from './layer.tsx';
import { AT_REST, type Axis } from './spin.ts';

export interface Sprite extends Point {
  readonly ball: number;
  readonly scale?: number;
  readonly opacity?: number;
}

/** A round mark on a ball, foreshortened as it turns away. */
function markOn({ x, y, z }: Axis, radius: number): VNode {
  const out = Math.sign(z) * Math.hypot(x, y) * Math.sqrt(BALL_RADIUS ** 2 - (radius + 1) ** 2);
  return (
    <circle
      r={radius}
      opacity={Math.min(1, 4 * Math.abs(z))}
      transform={`rotate(${angleOf({ x, y })}) translate(0 ${-out}) scale(1 ${Math.abs(z)})`}
    />
  );
}

/** The red ball has rings and the white ones have specks, so that they differ without colour. */
export function Ball(props: Sprite & { axes?: readonly Axis[] | undefined }): VNode {
  const { ball, x, y, scale = 1, opacity, axes = AT_REST } = props;
  const isRed = ball === RED;
  return (
    <g data-ball={ball} transform={`translate(${x} ${y}) scale(${scale})`} opacity={opacity}>
      <circle cx="2.5" cy="3.5" r={BALL_RADIUS + 2} fill="url(#rex-shadow)" class="rex-upright" />
      <circle r={BALL_RADIUS} fill={mix(isRed ? 'red' : 'white')} />
      <g class={isRed ? 'rex-rings' : 'rex-specks'}>
        {axes.map((axis) => markOn(axis, isRed ? 3.8 : 1.3))}
      </g>
      <circle r={BALL_RADIUS} fill="url(#rex-shine)" class="rex-upright" />
    </g>
  );
}

interface MushroomProps {
  at: Point;
  /** How far it has fallen over, in degrees. */
  lean?: number;
  opacity?: number;
}

const CAP = 'M-10-8c0-13 20-13 20 0c-4 3-16 3-20 0z';

/** The mushroom's foot is drawn exactly at the point that a ball must not touch. */
export function Mushroom({ at, lean = 0, opacity }: MushroomProps): VNode {
  return (
    <Upright at={at}>
      <g opacity={opacity} data-fallen={lean !== 0 || undefined}>
        <ellipse cx={4 + lean / 12} cy="3" rx="12" ry="6.5" fill="url(#rex-shadow)" />
        <g transform={`rotate(${lean}) scale(1.15)`}>
          <path d="M-2.6-7h5.2l1.6 8c-1 3-7.4 3-8.4 0z" fill={mix('ivory')} />
          <path d="M-2.6-7h5.2l1.6 8-2.4 1.8-1-6-4-.5z" fill={mix('wood')} opacity=".55" />
          <path d={CAP} fill={mix('red')} />
          <path d={CAP} fill="url(#rex-shine)" opacity=".55" />
          <path
            d="M-5.5-10.5h0M1-14.5h.6M5.5-10h0M0-9h0"
            stroke={mix('white')}
            stroke-width="2.8"
          />
        </g>
      </g>
    </Upright>
  );
}

export interface CuePose {
  readonly at: Point;
  readonly angle: number;
  /** From the ball to the tip. */
  readonly gap: number;
  readonly opacity?: number;
}

/**
 * With `glides`, the cue turns smoothly. That is for a cue that nobody on this device is aiming.
 */
export function Cue({ at, angle, gap, opacity, glides }: CuePose & { glides?: boolean }): VNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`} opacity={opacity}>
      <g class="rex-cue" data-glides={glides || undefined} style={{ rotate: `${angle}deg` }}>
        <use href="#rex-stick" y={BALL_RADIUS + gap} />
      </g>
    </g>
  );
}
