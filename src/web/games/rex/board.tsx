import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { HURRIED_SPEED } from '../../../games/rex/film.ts';
import type { Rex } from '../../../games/rex/rules.ts';
import { TABLES } from '../../../games/rex/tables.ts';
import type { Stage } from '../../../play/stage.ts';
import type { BoardProps } from '../../game-ui.ts';
import { useStage } from '../../match/use-stage.ts';
import { useSize } from '../../ui/hooks.ts';
import { Action } from './action.tsx';
import { Cloth } from './cloth.tsx';
import { Gauge } from './gauge.tsx';
import { Layer } from './layer.tsx';
import { layoutOf, locate } from './layout.ts';
import { News } from './news.tsx';
import './rex.css';

/**
 * Speeds a shot up if the player has asked for that. A watcher, who has no cursor, sets the speed.
 */
function keepPace(stage: Stage<Rex>): void {
  const { cursor, view, settled } = stage;
  const speed = cursor?.hurried === view.shots && !settled ? HURRIED_SPEED : 1;
  if (cursor && stage.speed !== speed) stage.speed = speed;
}

export function Board({ stage, surface }: BoardProps<Rex>): VNode {
  const { setup } = stage;
  const table = TABLES[setup.table];
  const space = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const isOver = useStage(stage, () => stage.result !== undefined && stage.settled);
  const layout = layoutOf(table, useSize(space), isOver);
  const { width, height, scale, isTurned, isStacked, isTight, cueRoom } = layout;
  const cloth = useMemo(
    () => (
      <Layer table={table} isTurned={isTurned}>
        <Cloth table={table} />
      </Layer>
    ),
    [isTurned],
  );

  useLayoutEffect(() => {
    surface.locate = (clientX, clientY) => {
      const { left, top } = picture.current!.getBoundingClientRect();
      return locate(table, layout, { x: clientX - left, y: clientY - top });
    };
  });
  useLayoutEffect(() => stage.changes.subscribe(() => keepPace(stage)), []);

  return (
    <div
      ref={space}
      class="fill rex"
      data-stacked={isStacked || undefined}
      data-tight={isTight || undefined}
      data-table={setup.table}
      data-over={isOver || undefined}
    >
      <News stage={stage} />
      <div
        ref={picture}
        class="rex-table"
        style={{
          width: `${width * scale}px`,
          height: `${height * scale}px`,
          marginBottom: `${cueRoom}px`,
          borderRadius: `${18 * scale}px`,
        }}
      >
        {cloth}
        <Layer table={table} isTurned={isTurned}>
          <Action stage={stage} />
        </Layer>
      </div>
      {!isOver && <Gauge stage={stage} />}
    </div>
  );
}
