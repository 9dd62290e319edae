import type { VNode } from 'preact';
import type { RoomScreen } from '../../play/room/room-screen.ts';
import type { Row } from '../../play/room/standings.ts';
import { useMessages } from '../ui/hooks.ts';
import { FittingGrid } from './fitting-grid.tsx';
import { PlayerName } from './player-name.tsx';

interface StandingsProps {
  screen: RoomScreen;
  rows: readonly Row[];
  /** The least height of a row, in pixels. */
  least?: number;
}

/** The rows of the standings, in as many columns as they need. */
export function Standings({ screen, rows, least = 36 }: StandingsProps): VNode {
  const { text } = useMessages();
  return (
    <FittingGrid
      class="room-standings"
      label={text('room-standings')}
      count={rows.length}
      aspect={7.5}
      least={least}
      most={76}
    >
      {rows.map((row) => (
        <li
          key={row.player}
          aria-current={row.isOwn || undefined}
          data-away={!row.isHere || undefined}
        >
          <button
            disabled={!screen.canChoosePlayers}
            style={
              row.progress === undefined ? undefined : { '--progress': `${100 * row.progress}%` }
            }
            onClick={() => void screen.choosePlayer(row)}
          >
            <b>{row.rank ?? '–'}</b>
            <PlayerName {...row} />
            <span class="room-score">{row.score}</span>
          </button>
        </li>
      ))}
    </FittingGrid>
  );
}
