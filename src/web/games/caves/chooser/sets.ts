import { navigate, replaceUrl } from '../../../route.ts';

/** The address of a set's page, which can also name a difficulty and the cave to focus. */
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
  replaceUrl(back);
  navigate(`caves/edit?${query.toString()}`, { back });
}

/** The address of a library's page, which can also hold the search and the set to focus. */
export function libraryPath(name: string, place: { find?: string; at?: string } = {}): string {
  return `caves/library?${new URLSearchParams({ name, ...place }).toString()}`;
}
