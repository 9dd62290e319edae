// A board holds only some pairs of a large deck. Those that the player has missed are dealt more often.
import { below, type Rng, shuffle } from '../../engine/random.ts';
import type { OwnDeck } from './deck.ts';
import { missedMost } from './review.ts';
import { pairsOn, type Setup, type View } from './rules.ts';

/** Each miss makes a pair as likely as so many more that were never missed. */
const MISS_WEIGHT = 3;
const MOST_MISSES = 3;
const MOST_REMEMBERED = 200;

function draw(
  { pairs }: OwnDeck,
  missed: Setup['missed'] = [],
  count: number,
  rng: Rng,
): OwnDeck['pairs'] {
  if (missed.length === 0) return shuffle(rng, [...pairs]).slice(0, count);
  const misses = new Map(missed);
  const lots = pairs.flatMap((pair) =>
    Array.from({ length: 1 + MISS_WEIGHT * (misses.get(pair[0]) ?? 0) }, () => pair),
  );
  const drawn = new Set<OwnDeck['pairs'][number]>();
  while (drawn.size < Math.min(count, pairs.length)) drawn.add(lots[below(rng, lots.length)]!);
  return [...drawn];
}

/** The setup of one match. What was missed stays out of it, and so out of links and replays. */
export function narrow({ missed, ...setup }: Setup, rng: Rng): Setup {
  const { deck } = setup;
  return typeof deck === 'string'
    ? setup
    : { ...setup, deck: { ...deck, pairs: draw(deck, missed, pairsOn(setup), rng) } };
}

export function isNarrowedFrom(dealt: Setup, { deck, ...whole }: Setup): boolean {
  const options = ['style', 'players', 'width', 'height', 'target'] as const;
  if (options.some((name) => dealt[name] !== whole[name])) return false;
  if (typeof deck === 'string' || typeof dealt.deck === 'string') return deck === dealt.deck;
  const pairs = new Set(deck.pairs.map((pair) => JSON.stringify(pair)));
  return (
    deck.name === dealt.deck.name &&
    dealt.deck.pairs.every((pair) => pairs.has(JSON.stringify(pair)))
  );
}

/** Counts the first seat's misses, and forgets one of each pair that it has played without any. */
export function learn(
  whole: Setup,
  { setup: { deck }, view }: { setup: Setup; view: View },
): Setup | undefined {
  if (typeof deck === 'string') return undefined;
  const misses = new Map(whole.missed);
  const missedNow = missedMost(view, Infinity).map(({ card }) => card >> 1);
  deck.pairs.forEach(([word], pair) => {
    const count = Math.min(
      MOST_MISSES,
      (misses.get(word) ?? 0) + (missedNow.includes(pair) ? 1 : -1),
    );
    misses.delete(word);
    if (count > 0) misses.set(word, count);
  });
  return { ...whole, missed: [...misses].slice(-MOST_REMEMBERED) };
}
