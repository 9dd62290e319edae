import type { VNode } from 'preact';
import type { Button } from '../../engine/input.ts';
import type { Stage } from '../../play/stage.ts';
import { preventFling } from '../devices/pointer.ts';
import { useMessages } from '../ui/hooks.ts';
import { type Glyph, Icon } from '../ui/icons.tsx';

interface TouchButtonProps {
  stage: Stage;
  button: Button;
  glyph: Glyph;
  localPlayer?: number;
}

/** An on-screen button of a game, which is held down for as long as a finger is on it. */
export function TouchButton({ stage, button, glyph, localPlayer }: TouchButtonProps): VNode {
  const release = (): void => stage.send({ kind: 'release', button }, localPlayer);
  return (
    <button
      class="button touch-button"
      data-button={button}
      tabIndex={-1}
      aria-label={useMessages().text(`button-${button}`)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        stage.send({ kind: 'press', button }, localPlayer);
      }}
      onTouchMove={preventFling}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <Icon glyph={glyph} />
    </button>
  );
}
