import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Grid, pointOf, range } from '../../engine/grid.ts';
import type { Stage } from '../../play/stage.ts';
import { useMessages, useWindowEvent } from '../ui/hooks.ts';
import { readingOf } from './reading.ts';
import { useSpoken } from './speech.ts';

/** A click this soon after a pointer has lifted is that pointer's, which the board has had. */
const CLICK_LAG_MS = 700;

interface SquaresProps {
  stage: Stage;
  grid: Grid;
  title: string;
  /** What is on each square, as far as the viewer may know; nothing where there is no square. */
  contents: readonly (string | undefined)[];
  nameOf?: (cell: number) => string;
  /** The cursor's square, on the board that takes the input. */
  at: number | undefined;
}

interface RowProps {
  names: readonly (string | undefined)[];
  contents: readonly (string | undefined)[];
}

function Row({ names, contents }: RowProps): VNode {
  return (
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
  );
}

/**
 * An unseen grid over a drawn board, for screen readers. The real focus follows the cursor from
 * cell to cell: that is what makes them speak each square, and pass the arrow keys on to the page.
 */
export function Squares({ stage, grid, title, contents, nameOf, at }: SquaresProps): VNode {
  const messages = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const isInPlay = at !== undefined && stage.cursor !== undefined && !stage.result;
  const isLive = isInPlay && stage.running;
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
    // A dialog that is closing gives the focus back first.
    queueMicrotask(() => takeFocusFrom('*'));
  }, [isLive]);
  useLayoutEffect(() => setReading(undefined), [at, words]);
  useLayoutEffect(() => {
    // Moving the focus lays the page out. An observer's first call comes just after a frame has.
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
