import { signal } from '@preact/signals-core';
import type { Replay } from '../engine/replay.ts';
import type { GameChoice } from '../play/choice.ts';

/** Data that one screen passes to the next, which is too large or too short-lived for the URL. */
export interface RouteState {
  readonly replay?: Replay;
  readonly choice?: GameChoice;
  /** A match to start that, unlike `choice`, is not remembered for next time. */
  readonly once?: GameChoice;
  readonly file?: File;
  /** The path to return to when the player leaves the next screen. */
  readonly back?: string;
  /** Asks a game to show its match as it was left, even if that match is over. */
  readonly isReturn?: boolean;
}

/** A parsed URL hash, such as `#/pegs/watch/eJy…` or `#/snake?seed=7`. */
export interface Route extends RouteState {
  readonly section: string;
  readonly page: string;
  readonly data: string;
  readonly query: URLSearchParams;
  /** The number of navigations since the page was loaded. */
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

/** The pages from which a player picks something to play or open, and so expects to return to. */
const LISTS = /^(|daily|learn|\w+\/course)$/;
let lastList = '';
route.subscribe(({ section, page }) => {
  const path = page ? `${section}/${page}` : section;
  if (LISTS.test(path)) lastList = path;
});

/** The list that the player came by, if it is one of `paths`. */
export function listAmong(...paths: string[]): string | undefined {
  return paths.find((path) => path === lastList);
}

addEventListener('hashchange', () => {
  const { visit, back } = route.value;
  route.value = parse(visit + 1, { isReturn: location.hash === `#/${back}` });
});

export function navigate(path: string, state?: RouteState): void {
  history[location.hash === `#/${path}` ? 'replaceState' : 'pushState'](null, '', `#/${path}`);
  route.value = parse(route.value.visit + 1, state);
}

/** Removes a link's payload from the URL, so that a reload does not open it again. */
export function replaceUrl(path: string): void {
  history.replaceState(null, '', `#/${path}`);
}

/** Navigates without adding an entry to the browser's history. */
export function redirect(path: string, state?: RouteState): void {
  replaceUrl(path);
  navigate(path, state);
}

/** An absolute URL for a hash on this Octet site. */
export function linkWith(hash: string): string {
  return new URL(location.pathname + hash, location.href).href;
}
