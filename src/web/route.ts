import { signal } from '@preact/signals-core';
import type { Replay } from '../engine/replay.ts';
import type { GameChoice } from '../play/choice.ts';

/** What one screen hands to the next, being too large or too passing for the address. */
export interface RouteState {
  readonly replay?: Replay;
  readonly choice?: GameChoice;
  readonly file?: File;
  /** The path to which leaving the next screen leads. */
  readonly back?: string;
  /** Asks a game for its table as it was left, even if the match on it is over. */
  readonly isReturn?: boolean;
}

/** An address such as `#/pegs/watch/eJy…` or `#/snake?seed=7`, taken apart. */
export interface Route extends RouteState {
  readonly section: string;
  readonly page: string;
  readonly data: string;
  readonly query: URLSearchParams;
  /** Counts the routes since the page was loaded. */
  readonly visit: number;
}

function parse(visit: number, state: RouteState = {}): Route {
  const [path = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  const [section = '', page = '', ...rest] = path.split('/');
  return {
    section,
    page,
    data: rest.join('/'),
    query: new URLSearchParams(query),
    visit,
    ...state,
  };
}

export const route = signal(parse(0, { isReturn: true }));

addEventListener('hashchange', () => {
  const { visit, back } = route.value;
  route.value = parse(visit + 1, { isReturn: location.hash === `#/${back}` });
});

export function navigate(path: string, state?: RouteState): void {
  history[location.hash === `#/${path}` ? 'replaceState' : 'pushState'](null, '', `#/${path}`);
  route.value = parse(route.value.visit + 1, state);
}

/** Drops what a link carried from the address, so that a reload does not open it again. */
export function replaceUrl(path: string): void {
  history.replaceState(null, '', `#/${path}`);
}

/** Goes on at once, leaving no step for the browser's Back. */
export function redirect(path: string, state?: RouteState): void {
  replaceUrl(path);
  navigate(path, state);
}

/** A whole link to this copy of Octet. */
export function linkWith(hash: string): string {
  return new URL(location.pathname + hash, location.href).href;
}
