// oxlint-disable no-control-regex -- Control bytes tell files of other kinds from text.
import { decodeText } from './encoding.ts';

/** What a file is, for a message that turns it away. `text` and `other` are all the rest. */
export type FileKind =
  | 'empty'
  | 'replay'
  | 'backup'
  | 'caves'
  | 'map'
  | 'gds'
  | 'picture'
  | 'archive'
  | 'pdf'
  | 'json'
  | 'page'
  | 'text'
  | 'other';

/** How files begin, with one character for each byte. */
const SIGNATURES: readonly [FileKind, RegExp][] = [
  ['gds', /^GDash[\dA-Z]{3}/],
  ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif1))/s],
  ['archive', /^(PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a)/],
  ['pdf', /^%PDF-/],
  ['other', /^(\{\\rtf|SQLite format)/],
];

const CONTENTS: readonly [FileKind, RegExp][] = [
  // A backup holds replays, so it is looked for first.
  ['backup', /^\s*\{[^]{0,200}"format"\s*:\s*"octet-backup"/],
  ['replay', /^\s*\{[^]{0,200}"octet-replay"/],
  ['caves', /^[ \t]*\[(bdcff|cave)\]/im],
];

/** So few characters tell these that the bytes of a map may spell them by chance. */
const OPENINGS: readonly [FileKind, RegExp][] = [
  ['picture', /^\s*(<\?xml[^]{0,500})?<svg/],
  ['page', /^\s*<(!doctype html|html)/i],
  ['json', /^\s*(\{\s*["}]|\[\s*[[{"\]])/],
];

const BYTES_LOOKED_AT = 1 << 16;

/** Text has few of these, and other files have many. */
const CONTROLS = /[\x01-\x08\x0e-\x1f]/g;

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 1024));
}

/** Whether a file is of a kind that no choice of encoding would make into text. */
export function isBinary(bytes: Uint8Array): boolean {
  const start = startOf(bytes);
  return (
    SIGNATURES.some(([, signature]) => signature.test(start)) ||
    (start.includes('\0\0\0\0') && /[\x01-\x08]/.test(start))
  );
}

export function kindOfFile(bytes: Uint8Array): FileKind {
  const start = startOf(bytes);
  const text = decodeText(bytes.subarray(0, BYTES_LOOKED_AT));
  const known =
    SIGNATURES.find(([, signature]) => signature.test(start)) ??
    CONTENTS.find(([, content]) => content.test(text));
  if (known) return known[0];
  const [width = 0, height = 0] = bytes;
  if (width * height > 0 && bytes.length === 2 + width * height) return 'map';
  const opened = OPENINGS.find(([, opening]) => opening.test(text));
  if (opened) return opened[0];
  if (bytes.length > 0 && bytes.every((byte) => byte === 0)) return 'other';
  if (text.trim() === '') return 'empty';
  return (text.match(CONTROLS)?.length ?? 0) * 50 < text.length ? 'text' : 'other';
}
