import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../../engine/grid.ts';
import { gamesWithin, meanOf } from '../../../../../play/games/battleship/lessons/hunting/games.ts';
import {
  HUNTERS,
  type Tallies,
} from '../../../../../play/games/battleship/lessons/hunting/scene.ts';
import { useMessages } from '../../../../ui/hooks.ts';

const MOST_SHOTS = 100;
/** Each bar stands for so many numbers of shots. */
const BIN = 2;

function Bars({ tally, limit }: { tally: readonly number[]; limit: number }): VNode {
  const bins = range(MOST_SHOTS / BIN).map(
    (bin) => gamesWithin(tally, (bin + 1) * BIN) - gamesWithin(tally, bin * BIN),
  );
  const tallest = Math.max(1, ...bins);
  return (
    <svg viewBox={`0 -1 ${MOST_SHOTS} 1`} preserveAspectRatio="none" aria-hidden="true">
      {bins.map((games, bin) => (
        <rect
          key={bin}
          x={bin * BIN + 0.15}
          y={-games / tallest}
          width={BIN - 0.3}
          height={games / tallest}
          data-beyond={(bin + 1) * BIN > limit || undefined}
        />
      ))}
      <path d={`M${limit} 0v-1`} />
    </svg>
  );
}

/** How many shots each computer's games took, with a limit that the pupil can drag. */
export function Histograms({ tallies }: { tallies: Tallies }): VNode {
  const { text } = useMessages();
  const [limit, setLimit] = useState(50);
  return (
    <div class="hunting-games">
      {HUNTERS.map((hunter) => {
        const tally = tallies[hunter];
        const games = gamesWithin(tally);
        const percent = Math.round((100 * gamesWithin(tally, limit)) / games);
        return (
          <div key={hunter} data-hunter={hunter}>
            <p>
              <b>{text(`bot-${hunter}`)}</b>
              {games > 0 && (
                <span>{text('hunter-tally', { mean: meanOf(tally), percent, limit })}</span>
              )}
            </p>
            <Bars tally={tally} limit={limit} />
          </div>
        );
      })}
      <label>
        <input
          type="range"
          max={MOST_SHOTS}
          step={BIN}
          value={limit}
          onInput={(event) => setLimit(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {range(5).map((tick) => (
            <i key={tick}>{(tick * MOST_SHOTS) / 4}</i>
          ))}
        </span>
        <small>{text('shots-axis')}</small>
      </label>
    </div>
  );
}
