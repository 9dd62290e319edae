import { DIRECTIONS } from '../../../engine/grid.ts';
import * as E from '../../../games/caves/elements/all.ts';
import { DOWN, UP } from '../../../games/caves/moves.ts';
import type { View } from '../../../games/caves/rules.ts';
import type { Messages } from '../../../i18n/messages.ts';

/** In the order of `DIRECTIONS`. */
const ARROWS = '↑→↓←';

/** Something that the miner carries, or a switch that does not stand as usual. */
export interface Badge {
  readonly element: E.Element;
  /** A count or a sign to show beside its picture, if any. */
  readonly mark: string;
  /** The same in words. */
  readonly label: string;
}

export function badgesOf({ gear, cells }: View, { text }: Messages): Badge[] {
  if (!gear) return [];
  const carried = (element: E.Element, count: number | boolean): Badge | false => {
    const name = text(`element-${E.pictureNameOf(element)}`);
    const mark = count === true ? '' : `×${count}`;
    return Boolean(count) && { element, mark, label: `${name} ${mark}`.trim() };
  };
  // Many files state a switch for things that their caves do not have.
  const set = (element: E.Element, isSet: boolean, state: string, mark: string): Badge | false =>
    isSet && cells.includes(element) && { element, mark, label: text(`gear-${state}`) };
  const { gravity } = gear;
  return [
    ...gear.keys.map((count, colour) => carried(E.KEY + colour, count)),
    carried(E.SKELETON, gear.skeletons),
    carried(E.DIAMOND_KEY, gear.hasDiamondKey),
    carried(E.SWEET, gear.hasSweet),
    carried(E.HAMMER, gear.hasHammer),
    gear.isWeightless && { element: E.POT, mark: '', label: text('gear-weightless') },
    gravity !== DOWN && {
      element: E.STONE,
      mark: ARROWS[gravity - UP]!,
      label: text(`gear-falls-${DIRECTIONS[gravity - UP]}`),
    },
    set(E.GRAVITY_SWITCH, gear.gravityIsReady, 'gravity-ready', '!'),
    set(E.FLY_SWITCH, gear.fliesReversed, 'flies-reversed', '↔'),
    set(E.WALL_SWITCH, gear.wallsTurned, 'walls-turned', '↔'),
    set(E.BITER_SWITCH, gear.biterDelay > 0, 'biters-slowed', `1/${gear.biterDelay + 1}`),
    set(E.REPLICATOR_SWITCH, !gear.replicatorsRun, 'replicators-off', '×'),
    set(E.BELT_SWITCH, !gear.beltsRun, 'belts-off', '×'),
    set(E.BELT_REVERSER, gear.beltsReversed, 'belts-reversed', '↔'),
  ].filter((badge) => badge !== false);
}
