import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import type { Scene } from '../../../../../play/games/snake/lessons/queue/scene.ts';
import { LETTERS, SIZE } from '../../../../../play/games/snake/lessons/queue/walk.ts';
import { useMessages } from '../../../../ui/hooks.ts';

const FEWEST_SLOTS = 9;
/** The distance between two slots of the list, and the radius of the ring, in SVG units. */
const [PITCH, RADIUS] = [33, 82];

interface SlotProps {
  at: string;
  cell: number | undefined;
  /** A plain slot does not say whether it belongs to the snake. */
  kind: 'snake' | 'spare' | 'plain';
  isWritten: boolean;
  corner: number;
}

function Slot({ at, cell, kind, isWritten, corner }: SlotProps): VNode {
  return (
    <g class="queue-slot" transform={at} data-kind={kind} data-written={isWritten || undefined}>
      <rect x="-14.5" y="-14.5" width="29" height="29" rx={corner} />
      {cell !== undefined && <text key={cell}>{LETTERS[cell]}</text>}
    </g>
  );
}

/** The list, as a row of slots. An arrow marks each copy that this step has made. */
export function ListView({ scene: { list, written } }: { scene: Scene }): VNode {
  const { text } = useMessages();
  const count = Math.min(SIZE, Math.max(FEWEST_SLOTS, list.length + 1));
  const cells = list.map((cell) => LETTERS[cell]).join(', ');
  return (
    <svg
      class="queue-memory"
      viewBox={`${-PITCH / 2} -31 ${count * PITCH} 62`}
      role="img"
      aria-label={text('list-holds', { cells })}
    >
      {range(count).map((slot) => (
        <g key={slot} transform={`translate(${slot * PITCH})`}>
          <Slot
            at=""
            cell={list[slot]}
            kind={slot < list.length ? 'snake' : 'spare'}
            isWritten={written.includes(slot)}
            corner={5}
          />
          <text class="queue-index" y="24">
            {slot}
          </text>
          {written.includes(slot) && (
            <path
              class="queue-copy"
              d={slot > 0 ? 'M-28-18Q-16-35-4-18m-5.5-1l5.5 1 .5-5.5' : 'M-2-29v11m-4-4l4 4 4-4'}
            />
          )}
        </g>
      ))}
    </svg>
  );
}

const angleOf = (slot: number): number => (360 * slot) / SIZE;
const around = (slot: number, radius: number): string =>
  `rotate(${angleOf(slot)}) translate(0 ${-radius}) rotate(${-angleOf(slot)})`;

function Pointer({ name, turns }: { name: 'head' | 'tail'; turns: number }): VNode {
  const { text } = useMessages();
  const angle = angleOf(turns);
  const reach = name === 'head' ? 36 : 30;
  return (
    <g class="queue-pointer" data-end={name} style={{ rotate: `${angle}deg` }}>
      <path d="M0 0V-57" />
      <path d="M0-65l5.5 10h-11z" />
      <g style={{ transform: `translate(0, ${-reach}px) rotate(${-angle}deg)` }}>
        <rect x="-20" y="-8" width="40" height="16" rx="8" />
        <text>{text(`variables.${name}`)}</text>
      </g>
    </g>
  );
}

/** The game's array, bent into a ring, with its two indices as the hands of a clock. */
export function RingView({ scene, showsSnake }: { scene: Scene; showsSnake: boolean }): VNode {
  const { text } = useMessages();
  const { slots, used, head, tail } = scene.ring;
  const kindOf = (slot: number): SlotProps['kind'] => {
    if (!showsSnake) return 'plain';
    return (head - slot + SIZE) % SIZE <= head - tail ? 'snake' : 'spare';
  };
  const cells = range(Math.min(SIZE, used)).map((slot) => `${slot}: ${LETTERS[slots[slot]!]}`);
  const values = { cells: cells.join(', '), head: head % SIZE, tail: tail % SIZE };
  return (
    <svg
      class="queue-memory"
      viewBox="-114 -114 228 228"
      role="img"
      aria-label={text('ring-holds', values)}
    >
      <circle class="queue-rim" r={RADIUS} />
      {range(SIZE).map((slot) => (
        <g key={slot}>
          <Slot
            at={around(slot, RADIUS)}
            cell={slot < used ? slots[slot] : undefined}
            kind={kindOf(slot)}
            isWritten={scene.written.includes(slot)}
            corner={14.5}
          />
          <text class="queue-index" transform={around(slot, RADIUS + 24)}>
            {slot}
          </text>
        </g>
      ))}
      <Pointer name="tail" turns={tail} />
      <Pointer name="head" turns={head} />
    </svg>
  );
}
