import { HURRIED_SPEED } from '../../../games/rex/film.ts';
import type { Rex } from '../../../games/rex/index.ts';
import { TABLES } from '../../../games/rex/tables.ts';
import type { GameUi } from '../../game-ui.ts';
import { withNudges } from './keys.ts';
import { drawGauge, drawRace, drawShotResult, drawTray } from './panel.ts';
import { TableProjection } from './projection.ts';
import { sceneOf } from './scene.ts';
import { drawTable } from './table.ts';

const FRAME_MS = 33;
/** The panel beside the table, less its players. `rows` is its height when it is under the table. */
const PANEL = { width: 30, height: 13, gap: 3, rows: 4 };
const RACE_ROWS = 2;

export const ui: GameUi<Rex> = {
  adapt: withNudges,
  minSize: ({ setup }) => ({ width: setup.table === 'pub' ? 72 : 68, height: 20 }),

  draw(area, context) {
    const { stage, setMouseArea } = context;
    const { view, setup, cursor, settled } = stage;
    // Without a cursor this is a spectator, who controls the speed.
    const speed = cursor?.hurried === view.shots && !settled ? HURRIED_SPEED : 1;
    if (cursor && stage.speed !== speed) stage.speed = speed;
    if (!settled && stage.running) area.redrawIn(FRAME_MS);

    const table = TABLES[setup.table];
    const aside = PANEL.width + PANEL.gap;
    const beside = new TableProjection(table, {
      width: area.width - aside - 2,
      height: area.height,
    });
    const above = new TableProjection(table, {
      width: area.width,
      height: area.height - PANEL.rows,
    });
    const lens = above.scale > beside.scale ? above : beside;
    const { width, height } = lens.size;
    const page =
      lens === above
        ? area.centred(width, height + PANEL.rows)
        : area.centred(width + aside, height);
    const picture = page.part(0, 0, width, height);
    const scene = sceneOf(stage);
    drawTable(picture, lens, table, scene);
    setMouseArea(picture, { width, height: 2 * height }, (pixel) => lens.locate(pixel));

    if (lens === above) {
      const under = area.centred(Math.max(width, 2 * PANEL.width + PANEL.gap), page.height);
      const foot = under.part(1, height, under.width - 2, PANEL.rows);
      const right = foot.part(foot.width - PANEL.width, 0, PANEL.width, PANEL.rows);
      drawShotResult(foot.part(0, 1, foot.width - aside, 3), context);
      drawTray(right, context, scene);
      drawGauge(right.part(0, 1, right.width, 3), context);
    } else {
      const race = RACE_ROWS * Math.max(2, setup.players);
      const panel = page
        .part(width + PANEL.gap, 0, PANEL.width, height)
        .centred(PANEL.width, Math.min(height, PANEL.height + race));
      // In a low window, the blank rows between the parts give way to the players.
      const gap = panel.height === PANEL.height + race ? 1 : 0;
      drawShotResult(panel.part(0, 0, PANEL.width, 5), context);
      drawRace(panel.part(0, 5, PANEL.width, race), context);
      drawTray(panel.part(0, 5 + race + gap, PANEL.width), context, scene);
      drawGauge(panel.part(0, 6 + race + 3 * gap, PANEL.width, 3), context);
    }
  },

  // Events fire as the cue swings, so ringing for only some shots would reveal their outcome.
  ringsBell: () => true,
};
