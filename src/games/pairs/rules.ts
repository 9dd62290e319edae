import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Result,
  type Seat,
} from '../../engine/game.ts';
import { type Grid, range } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import { type Rng, shuffle } from '../../engine/random.ts';
import { choice, rule, whole } from '../../engine/schema.ts';
import { type Card, type Deck, ownDeckSchema, pairOf, partnerOf, sizeOf } from './deck.ts';

export const MOST_PLAYERS = 4;
/** Lest the last pair be taken for ever, a reshuffle takes in at least this many cards. */
const FEWEST_SHUFFLED = 6;
const IDLE_ROUNDS = 10;

export interface Setup extends Grid {
  readonly style: 'classic' | 'traditional';
  readonly players: number;
  /** The points that win the classic game. */
  readonly target: number;
  readonly deck: Deck;
  /** The words of own decks that the player has lately missed, with how often. The rules ignore it. */
  readonly missed?: [word: string, misses: number][] | undefined;
}

export type Place = 'unseen' | 'seen' | 'empty';

/** Both cards of a turn, as they were shown. */
export interface Reveal {
  kind: 'match' | 'miss';
  seat: Seat;
  cells: readonly [number, number];
  cards: readonly [Card, Card];
  /** The places whose cards were shuffled afterwards. */
  shuffled: readonly number[];
}

type PairsEvent =
  | { kind: 'mark' | 'unmark'; seat: Seat; cell: number }
  | { kind: 'turn'; seat: Seat; cell: number; card: Card }
  | Reveal;

export interface View extends Grid {
  readonly places: readonly Place[];
  /** The first card of this turn. */
  readonly marked: number | undefined;
  readonly onTurn: Seat;
  readonly turns: number;
  readonly scores: readonly number[];
  /** Every event of the match: all that a player with a perfect memory would know. */
  readonly events: Events<PairsEvent>;
  /** Every card, once the game is over. */
  readonly cards?: readonly Card[];
}

export interface State {
  readonly setup: Setup;
  readonly cards: Card[];
  readonly places: Place[];
  readonly scores: number[];
  marked: number | undefined;
  onTurn: Seat;
  turns: number;
  /** Turns in a row without a new card or a point. */
  idleTurns: number;
  result?: Result;
  readonly events: Events<PairsEvent>;
}

export interface Cursor {
  readonly at: number;
  /** The latest event when the mark was last moved; the classic mark starts afresh after each. */
  readonly movedAfter: number;
  /** The number of the last reveal that this player has put away. */
  readonly putAway: number;
  readonly isPointing: boolean;
}

export interface Pairs extends GameTypes {
  setup: Setup;
  state: State;
  /** The place of a card. */
  action: number;
  view: View;
  cursor: Cursor;
}

export function pairsOn({ width, height }: Grid): number {
  return (width * height) >> 1;
}

/** From the classic board down to the smallest. */
const BOARDS: readonly Grid[] = [
  { width: 7, height: 8 },
  { width: 6, height: 8 },
  { width: 7, height: 6 },
  { width: 6, height: 6 },
  { width: 6, height: 5 },
  { width: 6, height: 4 },
  { width: 5, height: 4 },
  { width: 4, height: 4 },
  { width: 4, height: 3 },
];

/**
 * The setup with a deck, on the largest board that the deck fills. A traditional board is the
 * player's choice, and stays if it can.
 */
export function withDeck(setup: Setup, deck: Deck): Setup {
  const fits = (board: Grid): boolean => pairsOn(board) <= sizeOf(deck);
  if (setup.style === 'traditional' && fits(setup)) return { ...setup, deck };
  return { ...setup, ...BOARDS.find(fits), deck };
}

/** Whether a classic board has been made smaller to fit its deck. */
export function isShrunk(setup: Setup): boolean {
  return setup.style === 'classic' && pairsOn(setup) < pairsOn(BOARDS[0]!);
}

function cellsThatAre(places: readonly Place[], ...kinds: Place[]): number[] {
  return range(places.length).filter((cell) => kinds.includes(places[cell]!));
}

function reshuffle({ cards, places }: State, [first, second]: Reveal['cells'], rng: Rng): number[] {
  places[first] = places[second] = 'unseen';
  const lacking = FEWEST_SHUFFLED - cellsThatAre(places, 'unseen').length;
  if (lacking > 0) {
    const joining = shuffle(rng, cellsThatAre(places, 'seen')).slice(0, lacking);
    for (const cell of joining) places[cell] = 'unseen';
  }
  const cells = cellsThatAre(places, 'unseen');
  const pile = cells.map((cell) => cards[cell]!);
  do shuffle(rng, pile).forEach((card, index) => (cards[cells[index]!] = card));
  while (pairOf(cards[first]!) === pairOf(cards[second]!));
  return cells;
}

function endingOf({ setup, scores, places, idleTurns }: State): string | undefined {
  if (setup.style === 'classic') return scores.includes(setup.target) ? 'target' : undefined;
  if (places.every((place) => place === 'empty')) return 'cleared';
  // The rule stops rivals from waiting each other out. A player alone may take any time.
  return setup.players > 1 && idleTurns >= IDLE_ROUNDS * setup.players ? 'idle' : undefined;
}

function endTurn(state: State, cells: Reveal['cells'], rng: Rng): void {
  const { setup, places, scores, onTurn: seat } = state;
  const cards = [state.cards[cells[0]]!, state.cards[cells[1]]!] as const;
  const isMatch = cards[0] === partnerOf(cards[1]);
  const isNews = isMatch || cells.some((cell) => places[cell] === 'unseen');
  state.idleTurns = isNews ? 0 : state.idleTurns + 1;
  state.marked = undefined;
  state.turns++;

  let shuffled: number[] = [];
  if (isMatch) scores[seat]!++;
  else state.onTurn = (seat + 1) % setup.players;
  if (isMatch && setup.style === 'classic') {
    if (scores[seat] !== setup.target) shuffled = reshuffle(state, cells, rng);
  } else {
    for (const cell of cells) places[cell] = isMatch ? 'empty' : 'seen';
  }
  const kind = isMatch ? 'match' : 'miss';
  announce(state.events, { kind, seat, cells, cards, shuffled }, Infinity);

  const ending = endingOf(state);
  if (!ending) return;
  const leaders = range(setup.players).filter((each) => scores[each] === Math.max(...scores));
  state.result = { ending, winners: leaders.length === 1 ? leaders : [], scores: [...scores] };
}

export const rules: Game<Pairs> = {
  id: 'pairs',
  version: 1,
  setup: v.pipe(
    v.strictObject({
      style: choice(['classic', 'traditional']),
      players: whole(1, MOST_PLAYERS),
      width: whole(4, 7),
      height: whole(3, 8),
      target: whole(1, 99),
      deck: v.union([v.picklist(['words', 'pictures']), ownDeckSchema]),
      missed: v.optional(v.array(v.strictTuple([v.string(), whole(1, 9)]))),
    }),
    rule<Setup>((setup) => {
      const values = { count: sizeOf(setup.deck), needed: pairsOn(setup) };
      return values.count < values.needed ? new Problem('deck-too-small', values) : undefined;
    }),
  ),
  action: whole(0, 55),
  seats: ({ players }) => players,

  start(setup, rng) {
    const pairs = shuffle(rng, range(sizeOf(setup.deck))).slice(0, pairsOn(setup));
    const cards = shuffle(
      rng,
      pairs.flatMap((pair) => [pair * 2, pair * 2 + 1]),
    );
    const places = cards.map((): Place => 'unseen');
    if (cards.length < setup.width * setup.height) {
      // A board with an odd number of places leaves its middle empty.
      cards.splice(pairs.length, 0, -1);
      places.splice(pairs.length, 0, 'empty');
    }
    const scores = range(setup.players).map(() => 0);
    const counters = { onTurn: 0, turns: 0, idleTurns: 0 };
    return { setup, cards, places, scores, marked: undefined, ...counters, events: [] };
  },

  status: ({ result, onTurn }) => (result ? { result } : { toAct: [onTurn] }),

  act(state, seat, cell, rng) {
    const { marked, events } = state;
    const isClassic = state.setup.style === 'classic';
    if ((state.places[cell] ?? 'empty') === 'empty') return { id: 'no-card' };
    if (marked === undefined) {
      state.marked = cell;
      if (isClassic) announce(events, { kind: 'mark', seat, cell }, Infinity);
      else announce(events, { kind: 'turn', seat, cell, card: state.cards[cell]! }, Infinity);
    } else if (marked !== cell) {
      endTurn(state, [marked, cell], rng);
    } else if (isClassic) {
      state.marked = undefined;
      announce(events, { kind: 'unmark', seat, cell }, Infinity);
    } else {
      return { id: 'already-turned' };
    }
    return undefined;
  },

  // In the classic game, the marked card may be chosen again to unmark it.
  legal: ({ places, marked }, _seat, { style }) =>
    range(places.length).filter(
      (cell) => places[cell] !== 'empty' && (cell !== marked || style === 'classic'),
    ),

  view({ setup: { width, height }, places, marked, onTurn, turns, scores, events, ...secret }) {
    const open = { width, height, places, marked, onTurn, turns, scores, events };
    return secret.result ? { ...open, cards: secret.cards } : open;
  },
};
