import { Problem } from '../../engine/message.ts';
import { MAX_NAME_LENGTH } from '../../engine/online-names.ts';
import { plainText } from '../../engine/text.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Names of up to this many letters count as a slip after one wrong letter, longer ones after two. */
const SHORT_NAME = 4;

/** Two names are one if they differ only in case, in spacing or in what cannot be seen. */
function essenceOf(name: string): string {
  return name
    .normalize('NFKC')
    .replaceAll(/[\s\p{C}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}

export function isBlank(name: string): boolean {
  return essenceOf(name) === '';
}

export function isSameName(one: string, other: string): boolean {
  return essenceOf(one) === essenceOf(other);
}

/** Returns a name as one line of text. Throws a Problem if it is empty, too long or taken. */
export function checkName(typed: string, taken: readonly string[]): string {
  const name = plainText(typed).replaceAll(/\s+/g, ' ').trim().normalize();
  if (isBlank(name)) throw new Problem('profile-name-empty');
  if (Array.from(name).length > MAX_NAME_LENGTH) {
    throw new Problem('profile-name-long', { most: MAX_NAME_LENGTH });
  }
  const twin = taken.find((other) => isSameName(name, other));
  if (twin !== undefined) throw new Problem('profile-name-taken', { profile: twin });
  return name;
}

/** Whether so many letters added, dropped, changed or swapped can turn one text into the other. */
function isWithin(edits: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (one[0] === other[0]) return isWithin(edits, one.slice(1), other.slice(1));
  if (edits === 0) return false;
  const swapped = one.slice(1, 2) + one.slice(0, 1) + one.slice(2);
  return [
    [one.slice(1), other],
    [one, other.slice(1)],
    [one.slice(1), other.slice(1)],
    [swapped, other],
  ].some(([left, right]) => isWithin(edits - 1, left!, right!));
}

/** Whether a typed name is so like a profile's that it may be a slip. Accents are disregarded. */
export function mayBeSlip(typed: string, name: string): boolean {
  const bare = (text: string): string => essenceOf(text).normalize('NFD').replaceAll(/\p{M}/gu, '');
  return isWithin(bare(name).length > SHORT_NAME ? 2 : 1, bare(typed), bare(name));
}

/** The letter on a profile's badge, so that colour is not all that tells two badges apart. */
export function initialOf(name: string): string {
  const [first] = new Intl.Segmenter().segment(name);
  return first?.segment.toUpperCase() ?? '';
}

/** What someone who has been alone is called when a second profile comes, until they are renamed. */
export function firstNameIn({ text }: Messages): string {
  return text('player', { number: 1 });
}
