import type { VNode } from 'preact';
import { range } from '../../../engine/grid.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { lengthsOf, MOST_SHIPS } from '../../../games/battleship/setup.ts';
import { classOf, LONGEST_SHIP } from '../../../games/battleship/ship.ts';
import type { FieldProps } from '../../game-ui.ts';
import { useMessages } from '../../ui/hooks.ts';
import { CELL, Hull } from './hull.tsx';
import './fleet-field.css';

/** The fleet as a row of ships: pressing one takes it away, and the numbers below add one. */
export default function FleetField({ setup, change, labelled }: FieldProps<Battleship>): VNode {
  const { text } = useMessages();
  const fleet = lengthsOf(setup.fleet);
  const changeTo = (lengths: number[]): void => change({ fleet: lengthsOf(lengths.join()).join() });
  return labelled(
    <>
      <div class="segments">
        {range(LONGEST_SHIP).map((shorter) => (
          <button
            key={shorter}
            type="button"
            aria-label={text('add-ship', { length: shorter + 1 })}
            disabled={fleet.length === MOST_SHIPS}
            onClick={() => changeTo([...fleet, shorter + 1])}
          >
            +{shorter + 1}
          </button>
        ))}
      </div>
      <div class="battleship-yard">
        {fleet.map((length, index) => {
          const ship = classOf(fleet, index);
          const label = text('remove-ship', { ship, length });
          return (
            <button
              key={index}
              type="button"
              class="button quiet"
              aria-label={label}
              title={label}
              disabled={fleet.length === 1}
              onClick={() => changeTo(fleet.toSpliced(index, 1))}
            >
              <svg viewBox={`${(-length * CELL) / 2} -10 ${length * CELL} 20`} width={length * 17}>
                <Hull kind={ship} length={length} />
              </svg>
            </button>
          );
        })}
      </div>
    </>,
  );
}
