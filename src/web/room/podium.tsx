import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomScreen } from '../../play/room/room-screen.ts';
import { play, WIN } from '../audio.ts';
import { Segments } from '../ui/fields.tsx';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { PlayerName } from './player-name.tsx';
import { Standings } from './standings.tsx';

const STEPS = 3;

export function Podium({ screen }: { screen: RoomScreen }): VNode {
  const { text } = useMessages();
  const { showsTotal } = screen;
  const { game, isHost } = screen.client.overview;
  const rows = screen.rows.value.filter(({ rank }) => rank !== undefined);
  const place = screen.place.value;
  // One fanfare is enough for a classroom.
  useLayoutEffect(() => {
    if (isHost) play(WIN);
  }, []);
  return (
    <div class="room-podium" data-many={rows.length > STEPS || undefined}>
      <div class="room-winners">
        {game > 0 && (
          <Segments
            values={[false, true]}
            value={showsTotal.value}
            name={(isTotal) => text(isTotal ? 'room-all-games' : 'room-this-game')}
            change={(isTotal) => (showsTotal.value = isTotal)}
          />
        )}
        {place && <h2 class="room-place">{place}</h2>}
        <ol key={showsTotal.value} aria-label={text('room-podium')}>
          {rows.slice(0, STEPS).map((row) => (
            <li
              key={row.player}
              data-rank={row.rank}
              style={{
                '--length': Math.max(...row.name.split(/[ -]/).map(({ length }) => length)),
              }}
            >
              <button onClick={() => void screen.choosePlayer(row)}>
                {row.rank === 1 && <Icon glyph="cup" />}
                <PlayerName {...row} />
                <span class="room-step">
                  <b>{row.rank}</b>
                  {row.score}
                </span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      {rows.length > STEPS && <Standings screen={screen} rows={rows.slice(STEPS)} least={34} />}
    </div>
  );
}
