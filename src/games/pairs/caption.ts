import type { Result, Seat } from '../../engine/game.ts';
import type { Values } from '../../engine/message.ts';
import { type Card, type Deck, wordOn } from './deck.ts';
import type { Reveal, Setup, View } from './rules.ts';

interface Texts {
  readonly text: (id: string, values?: Values) => string;
}

interface Sight {
  readonly view: View;
  readonly setup: Setup;
  readonly people: readonly Seat[];
  readonly result: Result | undefined;
}

/** The word on a card, or the name of its picture. */
export function nameOf({ text }: Texts, deck: Deck, card: Card): string {
  return wordOn(card, deck, typeof deck === 'string' ? text(deck).split(/\s+/) : []);
}

/** The line over the table: what has just happened, and whose turn it is. */
export function captionOf(
  texts: Texts,
  { view, setup, people, result }: Sight,
  shown: Reveal | undefined,
  nameOfSeat: (seat: Seat) => string,
): string {
  const { text } = texts;
  const about = (id: string, seat: Seat): string =>
    people.length === 1 && people[0] === seat
      ? text(`${id}-you`)
      : text(id, { name: nameOfSeat(seat) });
  const last = view.events.at(-1);
  if (result) return '';
  if (shown?.kind === 'match') return about('found-pair', shown.seat);
  if (last?.kind === 'turn' && setup.deck !== 'pictures')
    return nameOf(texts, setup.deck, last.card);
  const wasShuffled = last?.kind === 'match' && last.shuffled.length > 0;
  const news = shown ? text('no-pair') : wasShuffled ? text('reshuffled') : '';
  return setup.players === 1 ? news : `${news} ${about('to-move', view.onTurn)}`.trim();
}

/** Whether all cards are laid out at the end. In a race, the neighbours still have the same deal. */
export function showsDeal({ setup, isRemote }: { setup: Setup; isRemote?: boolean }): boolean {
  return !isRemote || setup.players > 1;
}
