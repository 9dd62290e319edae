import type { Setup } from '../../../../games/caves/rules.ts';
import { type Onward, onwardFrom } from '../../../../play/games/caves/onward.ts';
import { pathOf, sets } from './sets.ts';

/** Where a cave leads. `home` is the path of the page that lists its set. */
export async function wayOn(setup: Setup, hasWon: boolean): Promise<Onward & { home?: string }> {
  const onward = await onwardFrom(sets, setup, hasWon);
  return onward.set === undefined ? onward : { ...onward, home: pathOf(onward.set) };
}
