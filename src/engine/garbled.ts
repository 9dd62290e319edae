// oxlint-disable no-control-regex -- Control characters are what this file looks for.

/**
 * Matches what is left of letters when these bytes are read in a wrong encoding. In a file with NULs
 * that may be a control character too, which is half of a letter of UTF-16.
 */
export function garblingIn(bytes: Uint8Array): RegExp {
  return bytes.includes(0) ? /[\ufffd\x01-\x08\x0b\x0c\x0e-\x1f]/ : /\ufffd/;
}

/** Whether decoding has spoilt letters. A file may also hold the replacement character as text. */
export function isMisread(bytes: Uint8Array, text: string): boolean {
  const spellsOne = (byte: number, at: number): boolean =>
    byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd;
  return garblingIn(bytes).test(text) && !bytes.some(spellsOne);
}
