import type { VNode } from 'preact';
import { letterOf } from '../../../../../play/games/pairs/lessons/shuffle/shuffles.ts';
import { type Heat, spreadOf } from '../../../../../play/games/pairs/lessons/shuffle/traces.ts';
import { useMessages } from '../../../../ui/hooks.ts';

/** A share that is this much off the fair one has the strongest colour. */
const FULL_BIAS = 0.25;

/** A square that is too likely is warm and large, and one that is too rare is cold and round. */
export function HeatMap({ heat }: { heat: Heat }): VNode {
  const { text } = useMessages();
  const { name, counts, runs } = heat;
  const [low, high] = spreadOf(heat);
  const side = 10 * counts.length;
  const square = (count: number, place: number): VNode => {
    const bias = runs === 0 ? 0 : (count * counts.length) / runs - 1;
    const strength = Math.min(1, Math.abs(bias) / FULL_BIAS);
    return (
      <g key={place} transform={`translate(${10 * place + 5})`}>
        <rect
          x="-4.7"
          y="-4.7"
          width="9.4"
          height="9.4"
          rx={bias < 0 ? 1 + 3.7 * strength : 1 - strength}
          style={{ '--strength': strength, '--tone': bias < 0 ? 'var(--blue)' : 'var(--orange)' }}
        />
        <text class="shuffle-share">{runs > 0 && Math.round((100 * count) / runs)}</text>
      </g>
    );
  };
  return (
    <figure class="shuffle-heat">
      <figcaption>{text(`method.${name}`)}</figcaption>
      <svg
        viewBox={`-7 -7 ${side + 7} ${side + 7}`}
        role="img"
        aria-label={text('heat-map', { low, high })}
      >
        {counts.map((row, card) => (
          <g key={card}>
            <text x={10 * card + 5} y="-3">
              {card + 1}
            </text>
            <g transform={`translate(0 ${10 * card + 5})`}>
              <text x="-3.5">{letterOf(card)}</text>
              {row.map(square)}
            </g>
          </g>
        ))}
      </svg>
    </figure>
  );
}
