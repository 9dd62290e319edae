import type { VNode } from 'preact';
import { nameOf } from '../../../games/pairs/caption.ts';
import { type Card, type Deck, pairOf } from '../../../games/pairs/deck.ts';
import { mix } from '../../theme.ts';
import { useMessages } from '../../ui/hooks.ts';
import { fontSizeOf } from './lettering.ts';
import { PICTURES } from './pictures.ts';

export function Face({ deck, card }: { deck: Deck; card: Card }): VNode {
  const name = nameOf(useMessages(), deck, card);
  if (deck !== 'pictures') return <span style={{ fontSize: fontSizeOf(name) }}>{name}</span>;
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
