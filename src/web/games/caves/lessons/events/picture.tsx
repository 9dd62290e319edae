import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIRECTIONS } from '../../../../../engine/grid.ts';
import type { Cave } from '../../../../../games/caves/cave.ts';
import { moveOf } from '../../../../../games/caves/moves.ts';
import { PHASES } from '../../../../../play/games/caves/lessons/events/claims.ts';
import {
  type Drawing,
  drawnOn,
  GRID,
  type Position,
  STEPS,
  type Thing,
  THING_NAMES,
  thingOf,
  THINGS,
} from '../../../../../play/games/caves/lessons/events/position.ts';
import { nameOf, type Scene } from '../../../../../play/games/caves/lessons/events/trace.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import type { PictureProps } from '../../../../lessons/picture.ts';
import { useMessages } from '../../../../ui/hooks.ts';
import { Icon } from '../../../../ui/icons.tsx';
import { CavePicture } from '../../art/index.tsx';
import { EventMarks, ObjectMarks } from './marks.tsx';
import '../../index.ts';
import './events.css';

const ARROW_UP = 'M12 19V5M5.5 11.5L12 5l6.5 6.5';

/** One cell, under earth that is out of sight, since space in the top row is drawn as sky. */
function swatchOf(thing: Thing): Pick<Cave, 'width' | 'height' | 'cells' | 'window'> {
  return {
    width: 1,
    height: 2,
    cells: THINGS.earth + THINGS[thing][0],
    window: [0, 1, 0, 1],
  };
}

export function Picture({ step, scene, position, change }: PictureProps<Position, Scene>): VNode {
  const { text } = useMessages();
  const [pen, setPen] = useState<Thing>('stone');
  const index = STEPS.findIndex((id) => id === step);
  const drawing = position[index]!;
  // The exercise has no guess that would set its trace playing.
  const redraw = (next: Drawing): void =>
    change(
      position.with(index, next),
      step === 'draw' ? ({ turns }) => turns.length > 0 : undefined,
    );
  const active = scene.after ? undefined : scene.turns.at(-1);
  const describe = (cell: number): string => {
    const heading = DIRECTIONS[THINGS.monster.indexOf(scene.cells[cell]!)];
    const thing = text(`thing.${thingOf(scene.cells[cell]!)}`);
    return [nameOf(cell), thing, heading && text(`button-${heading}`)].filter(Boolean).join(', ');
  };
  return (
    <div class="events">
      <p>{text('grid-objects')}</p>
      <p>{text(scene.after ? 'grid-after' : 'grid-events')}</p>
      <div class="events-grid">
        <CavePicture cave={{ ...GRID, cells: scene.cells }} />
        <ObjectMarks drawing={drawing} active={active} />
        <CellGrid
          grid={GRID}
          label={text('grid-objects.label')}
          describe={describe}
          onPick={(cell) => redraw(drawnOn(drawing, cell, pen))}
        />
      </div>
      <div class="events-grid" aria-hidden="true">
        {scene.after && <CavePicture cave={{ ...GRID, cells: scene.after }} />}
        <EventMarks scene={scene} />
      </div>
      <div class="events-tools" role="group" aria-label={text('tools-draw')}>
        {THING_NAMES.map((thing) => (
          <button
            key={thing}
            aria-label={text(`thing.${thing}`)}
            title={text(`thing.${thing}`)}
            aria-pressed={thing === pen}
            onClick={() => setPen(thing)}
          >
            <CavePicture cave={swatchOf(thing)} />
          </button>
        ))}
      </div>
      <ol class="events-phases">
        {PHASES.map((phase, rank) => (
          <li key={phase} data-phase={phase} aria-current={phase === active?.phase || undefined}>
            <b>{rank + 1}</b> {text(`phase.${phase}`)}
          </li>
        ))}
      </ol>
      <div class="events-tools" role="group" aria-label={text('tools-move')}>
        <span>{text('tools-move')}</span>
        {DIRECTIONS.map((way, turns) => (
          <button
            key={way}
            aria-label={text(`button-${way}`)}
            aria-pressed={moveOf(way) === drawing.move}
            style={{ rotate: `${90 * turns}deg` }}
            onClick={() => redraw({ ...drawing, move: moveOf(way) })}
          >
            <Icon glyph={ARROW_UP} />
          </button>
        ))}
      </div>
    </div>
  );
}
