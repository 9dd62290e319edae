import type { VNode } from 'preact';
import { nameOf } from '../../../games/pairs/caption.ts';
import { type Card, type Deck, pairOf } from '../../../games/pairs/deck.ts';
import { mix } from '../../theme.ts';
import { useMessages } from '../../ui/hooks.ts';
import { PICTURES } from './pictures.ts';

/** In ems. A wider word is broken, since it would shrink past reading. */
const WIDEST = 12;

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
// The first measure loads the font, which would hold up the first card.
ruler.measureText('Octet');

export function Face({ deck, card }: { deck: Deck; card: Card }): VNode {
  const name = nameOf(useMessages(), deck, card);
  if (deck !== 'pictures') {
    const widest = Math.max(...name.split(' ').map((word) => ruler.measureText(word).width / 100));
    return (
      <span style={{ '--widest': Math.min(widest, WIDEST), '--length': Math.sqrt(name.length) }}>
        {name}
      </span>
    );
  }
  return (
    <svg
      viewBox="0 0 48 48"
      role="img"
      aria-label={name}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {PICTURES[pairOf(card)]!.map(([paint, path, width]) => (
        <path
          key={path}
          d={path}
          fill={width ? 'none' : mix(paint)}
          stroke={width ? mix(paint) : undefined}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}
