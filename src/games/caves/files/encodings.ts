import { decodeText, ENCODINGS } from '../../../engine/encoding.ts';
import type { Problem } from '../../../engine/message.ts';
import { badLine, type Line } from './document.ts';
import { caveName } from './names.ts';

const SAMPLE_LINES = 4;

/** A text that has been read in the wrong encoding has the replacement character for a letter. */
export const LOST_LETTER = '\ufffd';

/** Makes the halves of letters visible that UTF-16 leaves when it is read byte by byte. */
function marked(text: string): string {
  return text.replaceAll(/(?!\t)\p{Cc}/gu, LOST_LETTER);
}

/** Those of the encodings in which a file is a set of caves at all. */
export function encodingsFor(bytes: Uint8Array): string[] {
  return ENCODINGS.filter((encoding) => /\[cave\]/i.test(decodeText(bytes, encoding)));
}

/** A few lines with letters beyond ASCII, by which a reader can tell the right encoding. */
export function sampleOf(bytes: Uint8Array, encoding: string): string[] {
  return decodeText(bytes, encoding)
    .split(/[\r\n]+/)
    .map(marked)
    .filter((line) => /\P{ASCII}/u.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => caveName(line));
}

export function garbledLine(line: Line): Problem {
  return badLine({ ...line, text: marked(line.text) }, 'letters-garbled');
}
