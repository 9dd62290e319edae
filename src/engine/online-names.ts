// How rooms and players are named online.
import { plainText } from './text.ts';

export const ROOM_ID = /^[\da-v]{16}$/;
/** No two of these look alike, and without vowels they spell no word. */
export const CODE_CHARACTERS = '34679CDFHJKMNPRTWX';
export const CODE_LENGTH = 6;
export const ROOM_CODE = /^[\dA-Z]{6}$/;
export const MAX_NAME_LENGTH = 20;

/** Reduces a name to one line of printable text, of at most `MAX_NAME_LENGTH` characters. */
export function tidyName(text: string): string {
  const line = plainText(text).replaceAll(/\s+/g, ' ').trim();
  return Array.from(line).slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** Reads a code as people type it: in either case, and with spaces or a dash. */
export function tidyCode(text: string): string {
  return text.normalize('NFKC').replaceAll(/[\s-]/g, '').toUpperCase();
}
