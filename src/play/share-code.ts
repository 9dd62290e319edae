// A code is a link without its address: `octet:pegs/watch/eJy…` for `https://…/#/pegs/watch/eJy…`.
// It works in any Octet, also where the sender's own address would lead nowhere.
import { Problem } from '../engine/message.ts';

const PATH = /(?:\boctet:|#\/)((\w+)(?:\/(\w+)(?:\/([\w-]+))?)?(?:\?([^\s<>"')]*))?)/i;
/** Packed data, and the lines after it that hold nothing else and are no plain word. */
const WRAPPED =
  /((?:octet:|#\/)\w+\/(?:watch|play|try|edit|deck)\/[\w-]+)((?: *(?:\r\n?|\n) *(?![A-Z]?[a-z]{3,} *$)[\w-]+(?= *$))+)/m;

/** Something to send to a friend. */
export interface Share {
  /** The id of its messages. */
  readonly topic: string;
  /** The part of its link from the `#`. */
  readonly hash: string;
  /** What goes before the link or the code. */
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

/** Mends a code or a link that a terminal or a mail program has broken into lines. */
export function joinWrappedCode(text: string): string {
  return text.replace(
    WRAPPED,
    (_, first: string, rest: string) => first + rest.replaceAll(/\s/g, ''),
  );
}

/** Finds a code, or a link to any Octet, in whatever was pasted with it. Throws a Problem. */
export function destinationIn(pasted: string): Destination {
  const [, path, game = '', page = '', data = '', query] = PATH.exec(joinWrappedCode(pasted)) ?? [];
  if (path === undefined) throw new Problem('not-a-code');
  return { path, game, page, data, query: new URLSearchParams(query) };
}
