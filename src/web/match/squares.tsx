import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Grid, pointOf, range } from '../../engine/grid.ts';
import type { Stage } from '../../play/stage.ts';
import { useMessages, useWindowEvent } from '../ui/hooks.ts';
import { readingOf } from './reading.ts';
import { useSpoken } from './speech.ts';
import { useStage } from './use-stage.ts';

/**
 * A click this soon after `pointerup` belongs to that pointer, which the board has handled already.
 */
const CLICK_LAG_MS = 700;

interface SquaresProps {
  stage: Stage;
  grid: Grid;
  title: string;
  /** What the viewer knows to be on each square. It is undefined where the board has no square. */
  contents: readonly (string | undefined)[];
  nameOf?: (cell: number) => string;
  /** The cursor's square. It is undefined if this board takes no input. */
  at: number | undefined;
}

interface RowProps {
  names: readonly (string | undefined)[];
  contents: readonly (string | undefined)[];
}

function Row({ names, contents }: RowProps): VNode {
  return useMemo(
    () => (
      <div role="row">
        {contents.map((content, x) => (
          <div
            key={x}
            role="gridcell"
            tabIndex={-1}
            aria-label={content && names[x] ? `${names[x]}, ${content}` : content}
          />
        ))}
      </div>
    ),
    [names, ...contents],
  );
}

/**
 * An invisible grid over a board, for screen readers. The focus follows the cursor from cell to
 * cell, which makes a screen reader speak each square and pass the arrow keys on to the page.
 */
export function Squares({ stage, grid, title, contents, nameOf, at }: SquaresProps): VNode {
  const messages = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const { takesInput, isRunning } = useStage(stage, () => ({
    takesInput: !stage.result && stage.cursor !== undefined,
    isRunning: stage.running,
  }));
  const isInPlay = at !== undefined && takesInput;
  const isLive = isInPlay && isRunning;
  const rows = useMemo(
    () => range(grid.height).map((y) => range(grid.width).map((x) => y * grid.width + x)),
    [grid.width, grid.height],
  );

  const names = useMemo(() => rows.map((row) => row.map((cell) => nameOf?.(cell))), [rows]);

  const words = contents.join();
  const cells = useMemo(
    () =>
      rows.map((row, y) => (
        <Row key={y} names={names[y]!} contents={contents.slice(row[0], row[0]! + row.length)} />
      )),
    [rows, words],
  );

  const [reading, setReading] = useState<{ words: string }>();
  useSpoken(reading?.words, reading);

  const elementOf = (cell: number): HTMLElement | undefined => {
    const { x, y } = pointOf(grid, cell);
    return ref.current?.children[y]?.children[x] as HTMLElement | undefined;
  };
  const takeFocusFrom = (holders: string): void => {
    if (isLive && document.activeElement?.matches(holders)) elementOf(at)?.focus();
  };
  useLayoutEffect(() => {
    // This waits a moment, because a closing dialog first gives the focus back to its opener.
    queueMicrotask(() => takeFocusFrom('*'));
  }, [isLive]);
  useLayoutEffect(() => setReading(undefined), [at, words]);
  useLayoutEffect(() => {
    // Moving the focus forces a layout. A ResizeObserver is first called just after the frame's own
    // layout, when that costs nothing.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      takeFocusFrom('.squares *');
      ref.current?.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
      elementOf(at ?? 0)?.setAttribute('tabindex', '0');
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [at, isLive]);
  useLayoutEffect(() => takeFocusFrom('body, main'));

  const read = (lines: number[][]): void =>
    setReading({ words: readingOf(messages, lines, contents, nameOf) });

  const liftedAt = useRef(-Infinity);
  useWindowEvent('pointerup', ({ timeStamp }) => (liftedAt.current = timeStamp));
  // Some screen readers press a square by a bare click, with no pointer.
  const press = ({ timeStamp, target }: MouseEvent): void => {
    const cell = contents.findIndex((_, each) => elementOf(each) === target);
    if (at === undefined || cell < 0 || timeStamp - liftedAt.current < CLICK_LAG_MS) return;
    const { x, y } = pointOf(grid, cell);
    for (const phase of ['down', 'up', 'tap'] as const) {
      stage.send({ kind: 'point', phase, x: x + 0.5, y: y + 0.5 });
    }
  };

  return (
    <div
      ref={ref}
      class="squares"
      role="grid"
      aria-label={title}
      aria-description={messages.text('squares')}
      inert={isInPlay && !isLive}
      onClick={press}
      onKeyDown={({ key }) => {
        if (key === 'Home') read(rows);
        if (key === 'End') read([rows[Math.floor((at ?? 0) / grid.width)]!]);
        ref.current!.removeAttribute('data-tabbed');
      }}
      onKeyUp={({ key }) => key === 'Tab' && ref.current!.toggleAttribute('data-tabbed', true)}
    >
      {cells}
    </div>
  );
}
