import type { TargetedPointerEvent, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAUGE_X, strengthOf } from '../../../games/rex/controls/pointing.ts';
import { strokeInSight } from '../../../games/rex/film.ts';
import { FULL_STRENGTH } from '../../../games/rex/physics.ts';
import type { Rex } from '../../../games/rex/rules.ts';
import type { Stage } from '../../../play/stage.ts';
import { TouchButton } from '../../match/touch-button.tsx';
import { useStage } from '../../match/use-stage.ts';
import { useMessages } from '../../ui/hooks.ts';

const GLYPHS = {
  'nudge-left': 'M16 5L6 12l10 7z',
  'nudge-right': 'M8 5l10 7-10 7z',
  confirm: 'M4 20l8-8M13 7.5a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0',
} as const;

/** The slider for the shot's strength, and the touch buttons. */
export function Gauge({ stage }: { stage: Stage<Rex> }): VNode {
  const { text } = useMessages();
  const { strength, hinted, hasCursor, isIdle } = useStage(stage, () => {
    const { view, cursor, hint, shownMs, viewer } = stage;
    const stroke = strokeInSight(view, shownMs);
    return {
      strength: cursor && !stroke ? strengthOf(cursor) : (view.events.at(-1)?.shot.strength ?? 0),
      hinted: hint?.strength,
      hasCursor: cursor !== undefined,
      isIdle: cursor !== undefined && (stroke !== undefined || viewer !== view.onTurn),
    };
  });

  const buttons = useMemo(
    () =>
      Object.entries(GLYPHS).map(([button, glyph]) => (
        <TouchButton key={button} {...{ stage, button, glyph }} />
      )),
    [],
  );

  const slide = (event: TargetedPointerEvent<HTMLElement>): void => {
    event.stopPropagation();
    if (event.buttons !== 1) return;
    const track = event.currentTarget;
    if (event.type === 'pointerdown') track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const { left, bottom, width, height } = track.getBoundingClientRect();
    const share =
      width > height ? (event.clientX - left) / width : (bottom - event.clientY) / height;
    stage.send({ kind: 'point', phase: 'drag', x: GAUGE_X, y: share * FULL_STRENGTH });
  };

  return (
    <div class="rex-hand" data-idle={isIdle ? '' : undefined}>
      <div
        class="rex-gauge"
        role="meter"
        aria-label={text('strength')}
        aria-valuenow={strength}
        style={{ '--at': `${strength}%` }}
        onPointerDown={slide}
        onPointerMove={slide}
      >
        {hinted && <i style={{ '--at': `${hinted}%` }} />}
        <b>{strength}</b>
      </div>
      {hasCursor && buttons}
    </div>
  );
}
