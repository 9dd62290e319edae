import { Problem } from '../../engine/message.ts';
import { ROOM_CODE, ROOM_ID, tidyCode } from '../../engine/online-names.ts';

/** The parts of an invitation link. Its only secret is the room's id. */
export interface Invitation {
  /** The page's address, ending in a slash. */
  readonly server: string;
  /** Only a link for two friends names a game. A room with a host plays one after another. */
  readonly game?: string | undefined;
  /** The room's id or, in a link that somebody has typed, its code. */
  readonly room: string;
  /** Whether the link is for watching, and so never takes a seat. */
  readonly watches?: boolean;
}

/** Normalises a server address as people type it. Throws a Problem if it is invalid. */
export function serverAt(text: string): string {
  const url = /^\w+:\/\//.test(text) ? text : `http://${text}`;
  if (!URL.canParse(url) || !/^https?:/i.test(url)) throw new Problem('not-a-link');
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/(\/index\.html|\/)?$/, '/');
}

export function linkOf({ server, game, room, watches }: Invitation): string {
  return `${server}#/${game ? `${game}/online` : 'room'}/${room}${watches ? '?watch' : ''}`;
}

/** Parses a pasted link, ignoring any text around it. Throws a Problem if there is none. */
export function parseLink(text: string): Invitation {
  const [, server = '', game, named = '', watch] =
    /([^\s<("'#]+)#\/(?:(\w+)\/online|room)\/(\w+)(\?watch)?/.exec(text.slice(0, 2000)) ?? [];
  const room = !game && ROOM_CODE.test(tidyCode(named)) ? tidyCode(named) : named;
  if (!ROOM_ID.test(room) && (game || !ROOM_CODE.test(room))) throw new Problem('not-a-link');
  return { server: serverAt(server), game, room, watches: watch !== undefined };
}

/** Reads a link, or else the code of a room on `server`. Throws a Problem if it is neither. */
export function parseLinkOrCode(text: string, server: string | undefined): Invitation {
  if (text.includes('#/')) return parseLink(text);
  const room = tidyCode(text);
  if (!ROOM_CODE.test(room)) throw new Problem('not-a-room-code');
  if (server === undefined) throw new Problem('code-needs-server');
  return { server, room };
}

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_ADDRESS =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde].*)$/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|home|home\.arpa|internal|test)$/;

/** Whether an address is reachable from this computer only, the local network, or anywhere. */
export function reachOf(server: string): 'computer' | 'network' | 'anywhere' {
  const { hostname } = new URL(server);
  if (THIS_COMPUTER.test(hostname)) return 'computer';
  return PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'anywhere';
}

/** Whether an address works only on the machine on which it is opened. */
export function isLoopback(server: string): boolean {
  return reachOf(server) === 'computer';
}
