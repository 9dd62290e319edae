import type { Battleship } from '../../../games/battleship/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { drawBattle, drawWatched, FOOT, GAP } from './battle.ts';
import { sizeOfChart } from './chart.ts';
import { fleetRow } from './fleet.ts';
import { DOCK_WIDTH, drawPlacing } from './placing.ts';
import { CELL_SPACINGS } from './sea.ts';

export const ui: GameUi<Battleship> = {
  minSize({ view }) {
    const { width, height } = sizeOfChart(view, CELL_SPACINGS.at(-1)!);
    return { width: width + Math.max(DOCK_WIDTH, GAP + width), height: height + FOOT };
  },

  draw(area, context) {
    const { view, viewer, cursor, result } = context.stage;
    // A player who lets the computer play for them has no cursor, but still may not peek.
    const mayPeek = !cursor && context.stage.peek('spectator') !== undefined;
    if (viewer === 'spectator' || mayPeek) drawWatched(area, context);
    else if (cursor && !result && !view.waters[viewer]!.isReady)
      drawPlacing(area, context, viewer, cursor);
    else drawBattle(area, context, viewer);
  },

  ringsBell: ({ kind }) => kind === 'hit' || kind === 'sunk',
  field: (name, context) => (name === 'fleet' ? [fleetRow(context)] : []),
};
