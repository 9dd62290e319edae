import { Problem } from '../engine/message.ts';
import { joinWrappedCode } from './share-code.ts';

const PATH = /(?:\boctet:|#\/)((\w+)(?:\/(\w+)(?:\/([\w-]+))?)?(?:\?([^\s<>"')]*))?)/i;

/** A game's `foreign-code.ts` knows the codes that other programs write for that game. */
const FOREIGN_CODES = import.meta.glob<(text: string) => string | undefined>(
  '../games/*/foreign-code.ts',
  { eager: true, import: 'pathOf' },
);

/** What a code or a link leads to. */
export interface Destination {
  /** All that follows `#/` in a link. */
  readonly path: string;
  readonly game: string;
  readonly page: string;
  readonly data: string;
  readonly query: URLSearchParams;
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
