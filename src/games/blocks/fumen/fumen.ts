import { decoder, encoder, Field, type Page as Decoded } from 'tetris-fumen';
import { Problem } from '../../../engine/message.ts';
import { fumenIn, MOST_FUMEN_LENGTH } from '../foreign-code.ts';
import { EMPTY_ROW, isOnPage, operationOf, type Page, pieceOf, trimmed } from './page.ts';

export const MOST_PAGES = 2000;
const MOST_COMMENT_LENGTH = 4095;
const VERSIONS = ['115', '110'];

function pageFrom(decoded: Decoded): Page {
  const { operation, comment } = decoded;
  const { lock, mirror, colorize, rise } = decoded.flags;
  const rows = decoded.field.str({ reduced: false }).replaceAll('_', '.').split('\n');
  const underFloor = rows.pop()!;
  const piece = operation && pieceOf(operation);
  if (piece && !isOnPage(piece)) throw new RangeError('A piece is outside the well');
  return {
    rows: trimmed(rows),
    piece,
    comment,
    underFloor,
    flags: { lock, mirror, colorize, rise },
  };
}

/** The pages of the fumen in a text or a link. Throws a Problem that says what is wrong with it. */
export function readFumen(text: string): Page[] {
  const parts = fumenIn(text);
  if (!parts) throw new Problem('fumen-missing');
  const { version, body } = parts;
  if (!VERSIONS.includes(version)) throw new Problem('fumen-version', { version });
  if (body.length > MOST_FUMEN_LENGTH) throw new Problem('fumen-long', { most: MOST_FUMEN_LENGTH });
  if (body.includes('~')) throw new Problem('fumen-character', { at: body.indexOf('~') + 1 });
  let decoded: Decoded[];
  try {
    decoded = decoder.decode(`v${version}@${body}`);
  } catch (error) {
    // This is how the library says that the text ends in the middle of a page.
    const isCut = error instanceof Error && error.message === 'Unexpected fumen';
    throw new Problem(isCut ? 'fumen-cut' : 'fumen-damaged');
  }
  if (decoded.length === 0) throw new Problem('fumen-cut');
  if (decoded.length > MOST_PAGES) throw new Problem('fumen-pages', { most: MOST_PAGES });
  try {
    return decoded.map(pageFrom);
  } catch {
    throw new Problem('fumen-damaged');
  }
}

/** The library reads any comment, but writes one that begins like a queue only if it is a queue. */
function writable(comment: string): string {
  const isQueue = /^#Q=\[[ISZOJLT]?\]\([ISZOJLT]?\)/i.test(comment.replaceAll(/\s/g, ''));
  const text = comment.startsWith('#Q=') && !isQueue ? ` ${comment}` : comment;
  // A fumen counts a comment as `escape` writes it, and the library would cut a longer one short.
  if (escape(text).length > MOST_COMMENT_LENGTH) throw new Problem('fumen-comment');
  return text;
}

/** Throws a Problem if the result could not be read again. */
export function writeFumen(pages: readonly Page[]): string {
  if (pages.length > MOST_PAGES) throw new Problem('fumen-pages', { most: MOST_PAGES });
  const written = pages.map(({ rows, piece, comment, underFloor = EMPTY_ROW, flags }, at) => ({
    field: Field.create(rows.join('').replaceAll('.', '_'), underFloor.replaceAll('.', '_')),
    ...(piece && { operation: operationOf(piece) }),
    comment: writable(comment),
    flags: { lock: true, colorize: at === 0, ...flags },
  }));
  let fumen: string;
  try {
    fumen = encoder.encode(written);
  } catch {
    // The library follows a queue from page to page, and throws at one that makes no sense.
    throw new Problem('fumen-quiz');
  }
  if (fumenIn(fumen)!.body.length > MOST_FUMEN_LENGTH)
    throw new Problem('fumen-long', { most: MOST_FUMEN_LENGTH });
  return fumen;
}
