import { Sets } from '../../../../play/games/caves/sets.ts';
import { shelf } from '../../../device.ts';
import { go, settleAt } from '../../../route.ts';

export const sets = new Sets(shelf);

export function pathOf(name: string, place: { level?: number; cave?: number } = {}): string {
  const query = new URLSearchParams({ name });
  for (const [key, number] of Object.entries(place)) query.set(key, String(number));
  return `caves/set?${query.toString()}`;
}

/** Opens the editor on a cave of a set or, with no name, of the campaign. Leaving it leads `back`. */
export function edit(name: string | undefined, index: number, back: string): void {
  const query = new URLSearchParams({
    ...(name !== undefined && { set: name }),
    cave: String(index + 1),
  });
  settleAt(back);
  go(`caves/edit?${query.toString()}`, { back });
}
