// A code is a link without its host: `octet:pegs/watch/eJy…` for `https://…/#/pegs/watch/eJy…`. It
// works in any copy of Octet, even one that cannot reach the sender's address.
import { Problem } from '../engine/message.ts';

const PATH = /(?:\boctet:|#\/)((\w+)(?:\/(\w+)(?:\/([\w-]+))?)?(?:\?([^\s<>"')]*))?)/i;
/** Matches packed data, and following lines that hold only more data and are not a plain word. */
const WRAPPED =
  /((?:octet:|#\/)\w+\/(?:watch|play|try|edit|deck|workshop|position)\/[\w-]+)((?: *(?:\r\n?|\n) *(?![A-Z]?[a-z]{3,} *$)[\w-]+(?= *$))+)/m;

/** A game's `foreign-code.ts` knows the codes that other programs write for that game. */
const FOREIGN_CODES = import.meta.glob<(text: string) => string | undefined>(
  '../games/*/foreign-code.ts',
  { eager: true, import: 'pathOf' },
);

/** Something to send to a friend. */
export interface Share {
  /** The id of the translated messages that describe it. */
  readonly topic: string;
  /** The part of its link from the `#`. */
  readonly hash: string;
  /** Text to put before the link or the code. */
  readonly words?: string;
}

/** What a code or a link leads to. */
export interface Destination {
  /** All that follows `#/` in a link. */
  readonly path: string;
  readonly game: string;
  readonly page: string;
  readonly data: string;
  readonly query: URLSearchParams;
}

export function codeOf(hash: string): string {
  return hash.replace('#/', 'octet:');
}

/** Rejoins a code or a link that a terminal or a mail program has wrapped over several lines. */
export function joinWrappedCode(text: string): string {
  return text.replace(
    WRAPPED,
    (_, first: string, rest: string) => first + rest.replaceAll(/\s/g, ''),
  );
}

/** Finds a code or an Octet link in pasted text. Throws a Problem if there is none. */
export function destinationIn(pasted: string): Destination {
  const own = PATH.exec(joinWrappedCode(pasted));
  const foreign = Object.values(FOREIGN_CODES).flatMap((pathOf) => pathOf(pasted) ?? [])[0];
  if (foreign && !own) {
    const [game = '', page = '', data = ''] = foreign.split('/');
    return { path: foreign, game, page, data, query: new URLSearchParams() };
  }
  const [, path, game = '', page = '', data = '', query] = own ?? [];
  if (path === undefined) throw new Problem('not-a-code');
  return { path, game, page, data, query: new URLSearchParams(query) };
}
