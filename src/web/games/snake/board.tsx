import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { pointOf } from '../../../engine/grid.ts';
import type { SnakeGame } from '../../../games/snake/index.ts';
import { CRASH_MS } from '../../../games/snake/rules.ts';
import { isGone } from '../../../games/snake/snake.ts';
import { playerName } from '../../../i18n/wording.ts';
import { useBoardArea } from '../../devices/board-area.ts';
import type { BoardProps } from '../../game-ui.ts';
import { OutNote } from '../../match/out-note.tsx';
import { useStage } from '../../match/use-stage.ts';
import { prefersReducedMotion } from '../../theme.ts';
import { useCanvas } from '../../ui/canvas.ts';
import { useMessages, useSize } from '../../ui/hooks.ts';
import { drawSnake } from './body.ts';
import { drawNameTag, type NameTag } from './name-tag.ts';
import { drawRaspberry } from './raspberry.ts';
import { Scenery } from './scenery.tsx';
import './snake.css';

const RIPEN_MS = 180;
/** A player sees the names for this many steps. After that they would hide the way. */
const NAMED_STEPS = 6;

export function Board({ stage, surface }: BoardProps<SnakeGame>): VNode {
  const { width, height, wrap } = stage.setup;
  const messages = useMessages();
  const isTable = stage.setup.snakes > 2;
  const space = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(space);
  const transposed = (stage.transposed = (width - height) * (room.width - room.height) < 0);
  const shown = transposed ? { width: height, height: width } : { width, height };
  const { layout, isFed } = useStage(stage, () => ({
    layout: stage.view.layout,
    isFed: stage.view.raspberries.length === 0,
  }));
  useBoardArea(surface, canvas, shown);
  // With two players, each has the half of the field in which their snake starts.
  surface.localPlayerAt = (clientX, clientY) => {
    const { x, y } = surface.locate(clientX, clientY, 0);
    return Number((transposed ? y : x) > width / 2);
  };

  useCanvas(canvas, (context) => {
    stage.sync();
    const { view, result } = stage;
    const [across, down] = [
      context.canvas.width / shown.width,
      context.canvas.height / shown.height,
    ];
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (transposed) context.transform(0, down, across, 0, 0, 0);
    else context.scale(across, down);
    context.translate(0.5, 0.5);

    const last = view.events.at(-1);
    const age = stage.ageOf(last);
    const crashed = view.snakes.some((snake) => snake.crash && !isGone(snake, view));
    const gliding = result && !crashed ? Math.min(1, age / 120) : stage.tickProgress;
    const progress = view.steps === 0 ? 1 : gliding;
    const meals = view.events.filter((event) => event.kind === 'eat');

    view.raspberries.forEach((cell, index) => {
      const isNewest = index === view.raspberries.length - 1;
      const size = isNewest ? Math.min(1, stage.ageOf(meals.at(-1)) / RIPEN_MS) : 1;
      const breath = prefersReducedMotion() ? 0 : 0.035 * Math.sin(stage.now / 260 + cell);
      drawRaspberry(context, pointOf(view, cell), size + breath, transposed);
    });
    const tags: NameTag[] = [];
    view.snakes.forEach((snake, seat) => {
      if (isGone(snake, view)) {
        const crash = view.events.find((event) => event.kind === 'crash' && event.seat === seat);
        context.globalAlpha = Math.max(0, 0.6 * (1 - stage.ageOf(crash) / CRASH_MS));
        const pose = { seat, progress: 1, bump: 0, isEating: false, hasHalo: false };
        if (context.globalAlpha > 0) drawSnake(context, view, snake, pose);
        context.globalAlpha = 1;
        return;
      }
      // The rules remove a raspberry when a step begins, but the head reaches it only as the step
      // ends.
      const meal = meals.findLast((event) => 'seat' in event && event.seat === seat);
      const isEating =
        meal !== undefined && 'cell' in meal && meal.cell === snake.body[snake.front];
      if (isEating) drawRaspberry(context, pointOf(view, meal.cell), 1 - progress ** 3, transposed);
      const bump =
        snake.crash && !prefersReducedMotion()
          ? Math.sin(Math.PI * Math.min(1, (3 * age) / CRASH_MS))
          : 0;
      const isOwn = isTable && stage.people.includes(seat);
      const head = drawSnake(context, view, snake, {
        seat,
        progress,
        bump,
        isEating,
        hasHalo: isOwn,
      });
      if (!isTable || snake.crash) return;
      const name = playerName(messages, stage.shownPlayers, seat);
      const headsDown = snake.heading === (transposed ? 'right' : 'down');
      tags.push({ name, seat, isOwn, headsDown, at: context.getTransform().transformPoint(head) });
    });
    const isSteered = stage.running && stage.people.some((seat) => stage.toAct.includes(seat));
    if (isSteered && view.steps > NAMED_STEPS) return;
    for (const tag of tags) drawNameTag(context, tag, across);
  });

  return (
    <div ref={space} class="fill garden-space" data-wide={width > height || undefined}>
      <div
        class="garden"
        data-wraps={wrap || undefined}
        style={{ '--columns': shown.width, '--rows': shown.height }}
      >
        <canvas ref={canvas} />
        {layout && (
          <svg viewBox={`-.5 -.5 ${shown.width} ${shown.height}`} aria-hidden="true">
            <Scenery
              grid={stage.setup}
              layout={layout}
              isBurrowOpen={isFed}
              isTransposed={transposed}
            />
          </svg>
        )}
      </div>
      {isTable && <OutNote stage={stage} />}
    </div>
  );
}
