import type { Direction, Point } from '../../engine/grid.ts';
import type { Input, Pointing } from '../../engine/input.ts';

/** In CSS pixels. A swipe fires once it is this long, without waiting for the finger to lift. */
const MIN_SWIPE_LENGTH = 20;
export const NOWHERE: Point = { x: -1, y: -1 };

/** The whole area under the bar. A board sets `locate` to map it to board coordinates. */
export interface Surface {
  locate(clientX: number, clientY: number, localPlayer: number): Point;
  /** When two people play at once, returns whose side of the board a point is on. */
  localPlayerAt?(clientX: number, clientY: number): number;
}

export function blankSurface(): Surface {
  return { locate: () => NOWHERE };
}

interface Touch {
  readonly localPlayer: number;
  readonly from: Point;
  /** Where the current swipe began, on screen. A finger may change direction without lifting. */
  anchor: Point;
  swiped?: Direction;
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Without this, Chromium treats a quick drag as a fling, and swallows the next tap to stop it. */
export function preventFling(event: TouchEvent): void {
  event.preventDefault();
}

/** Turns mouse and touch events on an element into game inputs. Returns a cleanup function. */
export function listenToPointers(
  element: HTMLElement,
  surface: Surface,
  send: (input: Input, localPlayer: number) => void,
): () => void {
  const touches = new Map<number, Touch>();
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: listening.signal });

  const pointOf = ({ target, clientX, clientY }: PointerEvent, localPlayer: number): Point =>
    (target as Element).closest('[data-off-board]')
      ? NOWHERE
      : surface.locate(clientX, clientY, localPlayer);

  const point = (phase: Pointing['phase'], event: PointerEvent, localPlayer: number): void =>
    send(
      {
        kind: 'point',
        phase,
        ...pointOf(event, localPlayer),
        touch: event.pointerType !== 'mouse',
      },
      localPlayer,
    );

  on('pointerdown', (event) => {
    if ((event.target as Element).closest('button, a, input, select, label')) return;
    const localPlayer = surface.localPlayerAt?.(event.clientX, event.clientY) ?? 0;
    if (event.button === 2) {
      send({ kind: 'press', button: 'cancel' }, localPlayer);
      send({ kind: 'release', button: 'cancel' }, localPlayer);
    }
    if (event.button !== 0) return;
    const anchor = { x: event.clientX, y: event.clientY };
    touches.set(event.pointerId, { localPlayer, from: pointOf(event, localPlayer), anchor });
    point('down', event, localPlayer);
    element.setPointerCapture(event.pointerId);
  });

  on('pointermove', (event) => {
    const touch = touches.get(event.pointerId);
    if (!touch) return point('hover', event, 0);
    point('drag', event, touch.localPlayer);
    const [dx, dy] = [event.clientX - touch.anchor.x, event.clientY - touch.anchor.y];
    if (Math.hypot(dx, dy) < MIN_SWIPE_LENGTH) return;
    const direction = directionOf(dx, dy);
    if (direction !== touch.swiped) {
      send(
        { kind: 'swipe', direction, from: touch.swiped ? NOWHERE : touch.from },
        touch.localPlayer,
      );
    }
    touch.swiped = direction;
    touch.anchor = { x: event.clientX, y: event.clientY };
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, (event) => {
      const touch = touches.get(event.pointerId);
      if (!touch) return;
      touches.delete(event.pointerId);
      point(type === 'pointerup' ? 'up' : 'cancel', event, touch.localPlayer);
      if (type === 'pointerup' && !touch.swiped) point('tap', event, touch.localPlayer);
    });
  }

  on('touchmove', (event) => touches.size > 0 && preventFling(event));
  on('contextmenu', (event) => event.preventDefault());
  return () => listening.abort();
}
