// A fumen is the text in which players of this kind of game pass positions round.

export const MOST_FUMEN_LENGTH = 40_000;

/** By itself, in a link to one of the fumen editors, or as Octet's own links have it. */
const FUMEN = /(?:[vmdD](1\d\d)(?:@|%40)|position\/v(1\d\d)-)([^&#"'<>)\]]*)/;

export interface FumenParts {
  readonly version: string;
  /** Each character that does not belong has become `~`. One that is too long stays too long. */
  readonly body: string;
}

export function fumenIn(text: string): FumenParts | undefined {
  const [, foreign, own, rest = ''] = FUMEN.exec(text) ?? [];
  const version = foreign ?? own;
  const data = own
    ? rest.replace(/\?.*/s, '').replaceAll('-', '+').replaceAll('_', '/')
    : rest.replaceAll(/%2B/gi, '+').replaceAll(/%2F/gi, '/');
  const body = data
    .replaceAll(/%3F|[?\s]/gi, '')
    .slice(0, MOST_FUMEN_LENGTH + 1)
    .replace(/[.,;!`]{1,3}$/, '')
    .replaceAll(/[^A-Za-z\d+/]/g, '~');
  return version ? { version, body } : undefined;
}

/** The path of the page that opens the fumen in a text, if there is one. */
export function pathOf(text: string): string | undefined {
  const { version, body } = fumenIn(text) ?? {};
  return (
    version && `blocks/position/v${version}-${body!.replaceAll('+', '-').replaceAll('/', '_')}`
  );
}
