// How rooms and players are named online.
import { plainText } from './text.ts';

export const ROOM_ID = /^[\da-v]{16}$/;
export const MAX_NAME_LENGTH = 20;

/** Reduces a name to one line of printable text, of at most `MAX_NAME_LENGTH` characters. */
export function tidyName(text: string): string {
  const line = plainText(text).replaceAll(/\s+/g, ' ').trim();
  return Array.from(line).slice(0, MAX_NAME_LENGTH).join('').trim();
}
