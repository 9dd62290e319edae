import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { range } from '../../../engine/grid.ts';
import { isRace } from '../../../games/blocks/goal.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { isPractice } from '../../../games/blocks/practice.ts';
import { rivalSeats } from '../../../games/blocks/targets.ts';
import { shownKeying } from '../../../play/games/blocks/training.ts';
import type { BoardProps } from '../../game-ui.ts';
import { deferred } from '../../match/deferred.tsx';
import { isTouchScreen } from '../../theme.ts';
import { useSize } from '../../ui/hooks.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Cabinet, Inset } from './cabinet.tsx';
import { headroomOf, layOut, layOutTable } from './layout.ts';
import { MusicSwitch } from './music-switch.tsx';
import { HotKeys, Tallies } from './panels.tsx';
import './blocks.css';

/** The limits on how far a thumb must drag to move a piece by one cell, in CSS pixels. */
const REACH = { least: 22, most: 36 };
/** A side column that is narrower than this, in CSS pixels, has no room for figures. */
const LEGIBLE_COLUMN = 46;
/** In CSS pixels. */
const STRIP_HEIGHT = 42;

// A first visit needs none of these.
const Table = lazy(async () => ({ default: (await import('./rivals.tsx')).Table }));
const TargetButton = lazy(async () => ({ default: (await import('./rivals.tsx')).TargetButton }));
const Pad = lazy(async () => ({ default: (await import('./thumbs.tsx')).Pad }));
const EditButton = lazy(() => import('./practice/edit-button.tsx'));
const News = lazy(() => import('./training/news.tsx'));

export const Board = deferred(({ stage, surface, controller }: BoardProps<BlocksGame>): VNode => {
  stage.redrawMs = 100;
  const { setup, people, prefs, result } = stage;
  const space = useRef<HTMLDivElement>(null);
  const size = useSize(space);
  const isTraining = people.length === 1 && shownKeying(stage, people[0]!) !== undefined;
  // An upright screen has no room for more figures beside the well.
  const hasStrip = isTraining && size.height > size.width && !result;
  const room = { ...size, height: size.height - (hasStrip ? STRIP_HEIGHT : 0) };
  const hasNews = isTraining || (controller !== undefined && isRace(setup));
  const isTouch = isTouchScreen();
  const wantsPad = prefs.touch === 'buttons' && isTouch && people.length === 1;
  const isLive = controller !== undefined || stage.isRemote === true;
  const hasPad = wantsPad && isLive && !result;
  // At the end of a table all the wells matter alike.
  const others = rivalSeats(setup.wells, result ? [] : people);
  const table =
    setup.wells > 2
      ? layOutTable(room, setup, { people: setup.wells - others.length, isTouch, hasPad })
      : undefined;
  const layout =
    table ??
    layOut(room, setup, {
      people: result && people.length > 1 ? 0 : people.length,
      isTouch,
      hasPad,
    });
  const { cabinet, wells, cell, column, insetCell, listsKeys } = layout;
  const seats =
    wells === 'inset'
      ? people
      : range(setup.wells).filter((seat) => !table || !others.includes(seat));

  const wellOf = (localPlayer: number): DOMRect | undefined =>
    space
      .current!.querySelector(`[data-seat="${people[localPlayer]}"] > .blocks-well`)
      ?.getBoundingClientRect();
  // Two cabinets are placed symmetrically, so the middle of their row divides the players.
  surface.localPlayerAt = (clientX, clientY) => {
    const { x, y, width, height } = (
      space.current!.querySelector('.blocks-cabinets') ?? space.current!
    ).getBoundingClientRect();
    const isSecond = wells === 'column' ? clientY > y + height / 2 : clientX > x + width / 2;
    return Number(people.length > 1 && isSecond);
  };
  surface.locate = (clientX, clientY, localPlayer) => {
    const well = wellOf(localPlayer);
    const middle = well ? well.x + well.width / 2 : 0;
    const reach = Math.min(REACH.most, Math.max(REACH.least, cell));
    return { x: setup.width / 2 + (clientX - middle) / reach, y: clientY / reach };
  };

  const cabinets = seats.length > 0 && (
    <div class="blocks-cabinets">
      {seats.map((seat) => (
        <Cabinet
          key={seat}
          stage={stage}
          seat={seat}
          news={hasNews && seat === people[0] && <News stage={stage} controller={controller} />}
        >
          {table && <TargetButton stage={stage} seat={seat} />}
          {controller && isPractice(setup) && <EditButton />}
          {isLive && seat === seats.at(-1) && <MusicSwitch stage={stage} />}
          {listsKeys && <HotKeys stage={stage} seat={seat} />}
          {wells === 'inset' && <Inset stage={stage} seat={1 - seat} />}
        </Cabinet>
      ))}
    </div>
  );
  return (
    <div
      ref={space}
      class="fill blocks"
      data-style={setup.style}
      data-cabinet={cabinet}
      data-wells={wells}
      data-small={column < LEGIBLE_COLUMN || undefined}
      style={{
        '--cell': `${cell}px`,
        '--inset-cell': `${insetCell}px`,
        '--column': `${column}px`,
        '--columns': setup.width,
        '--rows': setup.height + headroomOf(setup),
      }}
    >
      {table ? (
        <Table stage={stage} seats={others} layout={table.rivals} isUpright={table.isUpright}>
          {cabinets}
        </Table>
      ) : (
        cabinets
      )}
      {hasStrip && <Tallies stage={stage} seat={people[0]!} />}
      {hasPad && <Pad stage={stage} />}
    </div>
  );
});
