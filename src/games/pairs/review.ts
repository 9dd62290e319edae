import { type Card, pairOf, partnerOf } from './deck.ts';
import type { View } from './rules.ts';

/**
 * The pairs that the first seat missed most, each by one of its cards. A pair is missed when one card is
 * turned first, its partner has been seen, and the second card is another.
 */
export function missedMost({ events }: View, most = 3): { card: Card; misses: number }[] {
  const seen = new Set<Card>();
  const misses = new Map<number, number>();
  for (const event of events) {
    if (event.kind !== 'miss') continue;
    const [first, second] = event.cards;
    const pair = pairOf(first);
    if (event.seat === 0 && seen.has(partnerOf(first)))
      misses.set(pair, (misses.get(pair) ?? 0) + 1);
    seen.add(first).add(second);
  }
  return [...misses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([pair, count]) => ({ card: pair * 2, misses: count }));
}
