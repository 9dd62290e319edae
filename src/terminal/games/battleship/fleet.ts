import { range } from '../../../engine/grid.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { lengthsOf, MOST_SHIPS } from '../../../games/battleship/setup.ts';
import { classOf, LONGEST_SHIP } from '../../../games/battleship/ship.ts';
import type { FieldContext } from '../../game-ui.ts';
import { menu, type Row } from '../../ui/menu.ts';

/** Shows a menu that sets the number of ships of each length. */
function editFleet({ app, messages, setup, change }: FieldContext<Battleship>): Promise<void> {
  const { text } = messages;
  let fleet = lengthsOf(setup.fleet);
  const rowOf = (length: number): Row => ({
    label: `${'■'.repeat(length).padEnd(LONGEST_SHIP)} ${text('ship', { ship: classOf([length], 0) })}`,
    value: String(fleet.filter((each) => each === length).length),
    note: text('fleet-note', { most: MOST_SHIPS }),
    change(by) {
      const at = fleet.indexOf(length);
      const changed = by > 0 ? [...fleet, length] : fleet.filter((_, index) => index !== at);
      if (changed.length === 0 || changed.length > MOST_SHIPS) return;
      fleet = lengthsOf(changed.join());
      change({ fleet: fleet.join() });
    },
  });
  return menu(app, {
    title: text('option-fleet'),
    accent: 'blue',
    width: 40,
    rows: (close) => [
      ...range(LONGEST_SHIP).map((shorter) => rowOf(LONGEST_SHIP - shorter)),
      { label: text('back'), act: close },
    ],
  });
}

export function fleetRow(context: FieldContext<Battleship>): Row {
  const { messages, setup } = context;
  return {
    label: messages.text('option-fleet'),
    value: setup.fleet,
    note: messages.text('option-fleet.about'),
    act: () => editFleet(context),
  };
}
