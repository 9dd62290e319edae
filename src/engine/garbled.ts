// oxlint-disable no-control-regex -- Control characters are what this file looks for.

/**
 * Matches what is left of letters when these bytes are read in a wrong encoding. In a file with NULs
 * that may be a control character too, which is half of a letter of UTF-16.
 */
export function garblingIn(bytes: Uint8Array): RegExp {
  return bytes.includes(0) ? /[\ufffd\x01-\x08\x0b\x0c\x0e-\x1f]/ : /\ufffd/;
}
