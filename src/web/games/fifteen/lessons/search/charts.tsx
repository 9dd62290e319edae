import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import {
  METHODS,
  type Scene,
  sumOf,
} from '../../../../../play/games/fifteen/lessons/search/traces.ts';
import { useMessages } from '../../../../ui/hooks.ts';

const FEWEST_LEVELS = 15;

/** A column for each number of moves from the start. */
export function Levels({ scene: { levels = [], depth } }: { scene: Scene }): VNode {
  const { text, number } = useMessages();
  const most = Math.max(4, ...levels);
  const count = Math.max(FEWEST_LEVELS, levels.length);
  const tallest = levels.indexOf(Math.max(...levels));
  return (
    <figure class="search-levels">
      <div aria-hidden="true">
        {range(count).map((level) => (
          <div key={level} data-now={level === depth || undefined}>
            <i style={{ '--share': (levels[level] ?? 0) / most }}>
              {level === tallest && <b>{number(levels[level]!)}</b>}
            </i>
            <span>{level % Math.ceil(count / 18) === 0 && level}</span>
          </div>
        ))}
      </div>
      <figcaption>{text('levels')}</figcaption>
    </figure>
  );
}

export function Terms({ scene: { terms = [] } }: { scene: Scene }): VNode {
  return (
    <p class="search-terms">
      {useMessages().text('estimate-is')}
      <strong>{terms.length > 0 ? `${terms.join(' + ')} = ${sumOf(terms)}` : '…'}</strong>
    </p>
  );
}

/** The positions that each search has looked at, on one scale. */
export function Tallies({ scene: { tallies } }: { scene: Scene }): VNode {
  const { text, number } = useMessages();
  const most = Math.max(1, ...Object.values(tallies).map(({ looked }) => looked));
  return (
    <dl class="search-tallies">
      {METHODS.map((method) => {
        const { looked = 0, outcome = 'searching', moves = 0 } = tallies[method] ?? {};
        return (
          <div key={method} data-outcome={outcome} style={{ '--share': looked / most }}>
            <dt>{text(`method.${method}`)}</dt>
            <dd>
              <strong>{number(looked)}</strong> {text('tally', { outcome, moves })}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
