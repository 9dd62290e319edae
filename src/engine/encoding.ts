import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * The text of a user's file. A byte-order mark outranks `encoding`, which is any label of the
 * WHATWG Encoding Standard. NUL is no part of any text, and is dropped.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding).replaceAll('\0', '');
}
