import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BALL_RADIUS, TABLES } from '../../../../../games/rex/tables.ts';
import { LIMITS, type Position } from '../../../../../play/games/rex/lessons/collision/position.ts';
import type { Scene } from '../../../../../play/games/rex/lessons/collision/scene.ts';
import { lineFrom, RED_AT, sizeOf } from '../../../../../play/games/rex/lessons/collision/shot.ts';
import { LabelledSlider } from '../../../../lessons/labelled-slider.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Cloth } from '../../cloth.tsx';
import { Ball, Cue } from '../../pieces.tsx';
import { tipOf, VectorArrow } from './arrow.tsx';
import '../../index.ts';
import './collision.css';

/** The part of the table that is in sight. */
const VIEW = { x: -24, y: 595, width: 300, height: 210 };
const VIEW_BOX = Object.values(VIEW).join(' ');

/** The line of centres, and the rectangle that the two parts of the velocity make. */
function Guides({ scene: { touch, hasLine, arrows } }: { scene: Scene }): VNode {
  const { x, y } = lineFrom(touch);
  const [whole, along, across] = arrows.map(tipOf);
  return (
    <g class="collision-guides">
      <path d={`M${RED_AT.x} ${RED_AT.y}L${touch.x} ${touch.y}`} />
      <circle cx={touch.x} cy={touch.y} r={BALL_RADIUS} />
      {hasLine && (
        <path data-centres d={`M${touch.x - 60 * x} ${touch.y - 60 * y}l${260 * x} ${260 * y}`} />
      )}
      {across && (
        <polyline points={[along!, whole!, across].map((at) => `${at.x},${at.y}`).join(' ')} />
      )}
    </g>
  );
}

export function Picture({ step, scene, position, change }: PictureProps<Position, Scene>): VNode {
  const { text } = useMessages();
  const cloth = useMemo(() => <Cloth table={TABLES.pub} />, []);

  const aimAt = (event: PointerEvent): void => {
    const table = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') table.setPointerCapture(event.pointerId);
    if (!table.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = table.getBoundingClientRect();
    const x = VIEW.x + ((event.clientX - left) * VIEW.width) / width - RED_AT.x;
    const y = VIEW.y + ((event.clientY - top) * VIEW.width) / width - RED_AT.y;
    // Behind the ball the hand holds the cue, and before it the hand points the way.
    const degrees = Math.round((Math.atan(y / (x || 1)) * 180) / Math.PI);
    const aim = Math.max(LIMITS.aim.min, Math.min(degrees, LIMITS.aim.max));
    if (aim !== position.aim) change({ ...position, aim });
  };

  const sliders = ['aim', step === 'steps' ? 'stepMs' : 'strength'] as const;
  return (
    <div class="collision">
      <div class="collision-table" onPointerDown={aimAt} onPointerMove={aimAt}>
        <svg class="rex-layer" viewBox={VIEW_BOX} aria-hidden="true">
          {cloth}
        </svg>
        <svg class="rex-layer" viewBox={VIEW_BOX} aria-hidden="true">
          <Cue at={RED_AT} angle={scene.aim + 90} gap={position.strength / 5} />
          {scene.looks?.map(({ x, y }, index) => (
            <circle key={index} class="collision-look" cx={x} cy={y} r={BALL_RADIUS} />
          ))}
          <Ball ball={1} x={scene.white.x} y={scene.white.y} />
          <Ball ball={0} x={scene.red.x} y={scene.red.y} />
          <Guides scene={scene} />
          {scene.arrows.map((arrow, index) => (
            <VectorArrow
              key={index}
              arrow={arrow}
              label={text(`arrow.${arrow.kind}`, { size: Math.round(sizeOf(arrow.vector)) })}
            />
          ))}
        </svg>
      </div>
      {sliders.map((name) => (
        <LabelledSlider
          key={name}
          label={text(`slider.${name}`)}
          limits={LIMITS[name]}
          value={position[name]}
          onInput={(value) => change({ ...position, [name]: value })}
        >
          {text(`slider-value.${name}`, { value: position[name] })}
        </LabelledSlider>
      ))}
    </div>
  );
}
