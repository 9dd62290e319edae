// oxlint-disable no-control-regex -- Control characters are what this file looks for.

/** How zip (and so .xlsx, .ods, .docx and .apkg), .xls, PDF, RTF, SQLite, gzip and pictures begin. */
const SIGNATURES =
  /^(PK\x03\x04|\xd0\xcf\x11\xe0|%PDF-|\{\\rtf|SQLite format|\x1f\x8b|\x89PNG|\xff\xd8\xff|GIF8[79]a)/;

/** Whether a file is of a kind that no choice of encoding would make into text. */
export function isBinary(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  return SIGNATURES.test(start) || (start.includes('\0\0\0\0') && /[\x01-\x08]/.test(start));
}

/**
 * Matches what is left of letters when these bytes are read in a wrong encoding. In a file with NULs
 * that may be a control character too, which is half of a letter of UTF-16.
 */
export function garblingIn(bytes: Uint8Array): RegExp {
  return bytes.includes(0) ? /[\ufffd\x01-\x08\x0b\x0c\x0e-\x1f]/ : /\ufffd/;
}
