import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Point, pointOf } from '../../../engine/grid.ts';
import { cellsWith, jumpsFrom, nameOf } from '../../../games/pegs/board.ts';
import { chosenPeg } from '../../../games/pegs/controls.ts';
import type { Pegs } from '../../../games/pegs/index.ts';
import { JUMPED_MS } from '../../../games/pegs/rules.ts';
import { useBoardArea } from '../../devices/board-area.ts';
import type { BoardProps } from '../../game-ui.ts';
import { useShowsCursor } from '../../match/use-cursor.ts';
import { HintArrow, Names } from './advice.tsx';
import { Disc, Hole, type Mood, Peg } from './peg.tsx';
import { radiusFor } from './radius.ts';
import { Speech } from './speech.tsx';
import './pegs.css';

interface PlacedPegProps {
  name: string;
  place: string;
  mood: Mood;
  isChosen: boolean;
  /** Where its leap began, seen from its own hole. */
  leapsFrom: Point | undefined;
}

function PlacedPeg({ name, place, mood, isChosen, leapsFrom }: PlacedPegProps): VNode {
  return useMemo(
    () => (
      <g data-peg={name} transform={place}>
        <g
          class={isChosen ? 'peg chosen' : leapsFrom ? 'peg leaping' : 'peg'}
          style={leapsFrom && { '--x': `${leapsFrom.x}px`, '--y': `${leapsFrom.y}px` }}
        >
          <Peg mood={mood} />
        </g>
      </g>
    ),
    [place, mood, isChosen, leapsFrom],
  );
}

export function Board({ stage, surface }: BoardProps<Pegs>): VNode {
  const { view, cursor, result, hint } = stage;
  const { width } = view;
  const area = useRef<SVGRectElement>(null);
  useBoardArea(surface, area, view);
  const showsArrow = useShowsCursor(cursor);

  const half = width * 50;
  const centreOf = (cell: number): Point => {
    const { x, y } = pointOf(view, cell);
    return { x: x * 100 + 50 - half, y: y * 100 + 50 - half };
  };
  const cells = cellsWith(view, 'peg', 'empty');
  const radius = useMemo(() => radiusFor(view), []);
  const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

  const chosen = chosenPeg(cursor, view);
  const grip = chosen !== undefined && cursor?.grip?.isDragged ? cursor.grip : undefined;
  const landings = chosen === undefined ? [] : jumpsFrom(view, chosen);
  const recent = view.events.filter((jump) => stage.ageOf(jump) < 2 * JUMPED_MS);
  const last = recent.at(-1);

  // A peg that was dragged to its hole is not also shown leaping there.
  const carriedAfter = useRef(-1);
  const jumps = view.events.at(-1)?.n ?? 0;
  if (chosen !== undefined) carriedAfter.current = grip ? jumps : -1;
  const leap = last && last.n !== carriedAfter.current + 1 ? last : undefined;
  const inFront = [leap?.to, chosen];

  // Most renders only move the arrow, so the holes and the pegs are memoised.
  const wood = useMemo(
    () => (
      <>
        <Disc radius={radius} />
        <rect ref={area} x={-half} y={-half} width={2 * half} height={2 * half} fill="none" />
        {cells.map((cell) => (
          <g key={cell} transform={at(centreOf(cell))} data-hole={nameOf(view, cell)}>
            <Hole />
          </g>
        ))}
      </>
    ),
    [],
  );
  const pegs = useMemo(() => {
    const inOrder = cellsWith(view, 'peg').sort((a, b) => inFront.indexOf(a) - inFront.indexOf(b));
    const drawPeg = (cell: number): VNode => {
      const centre = centreOf(cell);
      const isChosen = cell === chosen;
      const from = cell === leap?.to ? centreOf(leap.from) : undefined;
      return (
        <PlacedPeg
          key={cell}
          name={nameOf(view, cell)}
          place={at(isChosen && grip ? { x: grip.x * 100 - half, y: grip.y * 100 - half } : centre)}
          mood={isChosen || result?.ending === 'solved' ? 'eager' : 'calm'}
          isChosen={isChosen}
          leapsFrom={from && { x: from.x - centre.x, y: from.y - centre.y }}
        />
      );
    };
    return <>{inOrder.map(drawPeg)}</>;
  }, [view, chosen, grip, leap, result]);

  return (
    <div class="fit" style={{ '--rim': `${50 - (50 * half) / radius}%` }}>
      <svg
        class="pegs"
        aria-hidden="true"
        viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}
        style={{ '--jumped': `${JUMPED_MS / stage.speed}ms` }}
      >
        {wood}
        {landings.map(({ to }) => (
          <g key={to} transform={at(centreOf(to))}>
            <circle class="landing" r="35" />
          </g>
        ))}
        {(hint || result?.ending === 'stuck') && <Names board={view} centreOf={centreOf} />}
        {recent.map(({ n, over }) => (
          <g key={`jumped ${n}`} transform={at(centreOf(over))}>
            <g class="jumped">
              <Peg mood="dismayed" />
            </g>
          </g>
        ))}
        {pegs}
        {hint && <HintArrow from={centreOf(hint.jump.from)} to={centreOf(hint.jump.to)} />}
        {cursor && showsArrow && !result && (
          <g
            class="peg-arrow"
            data-at={nameOf(view, cursor.at)}
            style={{ translate: `${centreOf(cursor.at).x}px ${centreOf(cursor.at).y}px` }}
          >
            <path d="M14 14l44 13-14 9 17 17-8 8-17-17-9 14z" />
          </g>
        )}
      </svg>
      <Speech stage={stage} />
    </div>
  );
}
