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
export interface HeldShip {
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
  held?: HeldShip | undefined;
}

/** The ships that the viewer may see. */
export function Fleet({ view, waters: { ships, sunk }, held }: FleetProps): VNode {
  const isLifted = held && (held.isDragged || held.isBlocked);
  const hulls = ships.map((ship, index) => {
    if (!ship) return null;
    const heldHere = held?.index === index ? held : undefined;
    return (
      <g
        key={index}
        class="battleship-ship"
        data-sunk={sunk.includes(index) || undefined}
        data-dragged={heldHere?.isDragged || undefined}
        data-lifted={(heldHere && isLifted) || undefined}
        style={{ transform: poseOf(heldHere?.ship ?? ship) }}
      >
        <Hull kind={classOf(view.fleet, index)} length={ship.length} />
      </g>
    );
  });
  // The held ship is drawn last, so that it passes over the others.
  if (held) hulls.push(...hulls.splice(held.index, 1));
  return (
    <>
      <svg class="battleship-berths" width={view.width * CELL} height={view.height * CELL}>
        {isLifted &&
          !view.touching &&
          ships.map(
            (ship, index) =>
              ship && index !== held.index && <rect key={index} {...frameOf(ship, 1)} />,
          )}
      </svg>
      {held && (
        <rect
          class="battleship-landing"
          data-blocked={held.isBlocked || undefined}
          rx="3"
          {...frameOf(held.landing, 0)}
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
export function FleetIcons({ view: { fleet }, waters: { sunk } }: FleetProps): VNode {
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
