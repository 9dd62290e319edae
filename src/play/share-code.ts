// A code is a link without its host: `octet:pegs/watch/eJy…` for `https://…/#/pegs/watch/eJy…`. It
// works in any copy of Octet, even one that cannot reach the sender's address.

/** Matches packed data, and following lines that hold only more data and are not a plain word. */
const WRAPPED =
  /((?:octet:|#\/)\w+\/(?:watch|play|try|edit|deck|workshop|position)\/[\w-]+)((?: *(?:\r\n?|\n) *(?![A-Z]?[a-z]{3,} *$)[\w-]+(?= *$))+)/m;

/** Something to send to a friend. */
export interface Share {
  /** The id of the translated messages that describe it. */
  readonly topic: string;
  /** The part of its link from the `#`. */
  readonly hash: string;
  /** Text to put before the link or the code. */
  readonly words?: string;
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
