import type { BlocksGame } from '../../../games/blocks/index.ts';
import type { FindCells } from '../cell-areas.ts';

export const findCells: FindCells<BlocksGame> = (playfield, { setup }, seat) => {
  const element = playfield.querySelector<HTMLCanvasElement>(
    `[data-seat="${seat}"] > .blocks-well canvas`,
  );
  // The canvas also shows some rows above the well.
  const height = element ? Math.round((setup.width * element.height) / element.width) : 0;
  return {
    element,
    grid: setup,
    shown: { x: 0, y: setup.height - height, width: setup.width, height },
  };
};
