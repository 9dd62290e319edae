import type { VNode } from 'preact';
import type { View, Waters } from '../../../games/battleship/rules.ts';
import {
  classOf,
  heightOf,
  type Ship,
  type ShipClass,
  widthOf,
} from '../../../games/battleship/ship.ts';
import { useMessages } from '../../ui/hooks.ts';
import { CELL, Hull, outlineOf } from './hull.tsx';

/** The ship that a player is placing. */
export interface Hand {
  readonly index: number;
  /** Where it is drawn, which may be between cells. */
  readonly ship: Ship;
  /** The cells on which it would land if it were dropped now. */
  readonly landing: Ship;
  readonly isBlocked: boolean;
  readonly isDragged: boolean;
}

function frameOf(ship: Ship, margin: number): Record<string, number> {
  return {
    x: (ship.x - margin) * CELL,
    y: (ship.y - margin) * CELL,
    width: (widthOf(ship) + 2 * margin) * CELL,
    height: (heightOf(ship) + 2 * margin) * CELL,
  };
}

function poseOf(ship: Ship): string {
  const x = (ship.x + widthOf(ship) / 2) * CELL;
  const y = (ship.y + heightOf(ship) / 2) * CELL;
  return `translate(${x}px, ${y}px) rotate(${ship.upright ? -90 : 0}deg)`;
}

interface FleetProps {
  view: View;
  waters: Waters;
  hand?: Hand | undefined;
}

/** The ships that the viewer may see. */
export function Fleet({ view, waters: { ships, sunk }, hand }: FleetProps): VNode {
  const isLifted = hand && (hand.isDragged || hand.isBlocked);
  const hulls = ships.map((ship, index) => {
    if (!ship) return null;
    const inHand = hand?.index === index ? hand : undefined;
    return (
      <g
        key={index}
        class="battleship-ship"
        data-sunk={sunk.includes(index) || undefined}
        data-dragged={inHand?.isDragged || undefined}
        data-lifted={(inHand && isLifted) || undefined}
        style={{ transform: poseOf(inHand?.ship ?? ship) }}
      >
        <Hull kind={classOf(view.fleet, index)} length={ship.length} />
      </g>
    );
  });
  // The held ship is drawn last, so that it passes over the others.
  if (hand) hulls.push(...hulls.splice(hand.index, 1));
  return (
    <>
      <svg class="battleship-berths" width={view.width * CELL} height={view.height * CELL}>
        {isLifted &&
          !view.touching &&
          ships.map(
            (ship, index) =>
              ship && index !== hand.index && <rect key={index} {...frameOf(ship, 1)} />,
          )}
      </svg>
      {hand && (
        <rect
          class="battleship-landing"
          data-blocked={hand.isBlocked || undefined}
          rx="3"
          {...frameOf(hand.landing, 0)}
        />
      )}
      <g>{hulls}</g>
    </>
  );
}

interface BadgeProps {
  ship: ShipClass;
  length: number;
  name: string;
  isSunk: boolean;
}

function Badge({ ship, length, name, isSunk }: BadgeProps): VNode {
  return (
    <svg
      role="img"
      viewBox={`${(-length * CELL) / 2} -10 ${length * CELL} 20`}
      data-sunk={isSunk || undefined}
      style={{ '--length': length }}
    >
      <title>{name}</title>
      <path d={outlineOf(ship, length)} />
      {isSunk && <path class="struck" d="M-8-8L8 8M8-8L-8 8" />}
    </svg>
  );
}

/** An icon for each ship of the fleet. Those that are known to be sunk are crossed out. */
export function Roster({ view: { fleet }, waters: { sunk } }: FleetProps): VNode {
  const { text } = useMessages();
  return (
    <div class="battleship-roster">
      {fleet.map((length, index) => {
        const ship = classOf(fleet, index);
        const isSunk = sunk.includes(index);
        const name = text(isSunk ? 'ship-sunk' : 'ship', { ship });
        return <Badge key={index} {...{ ship, length, name, isSunk }} />;
      })}
    </div>
  );
}
