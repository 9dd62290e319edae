import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** What a screen offers for a file. The first is the default, and a command takes any label. */
export const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'utf-16le',
  'utf-16be',
] as const;

/**
 * The text of a user's file. A byte-order mark outranks `encoding`, which is any label of the
 * WHATWG Encoding Standard. NUL is no part of any text, and is dropped.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding).replaceAll('\0', '');
}
