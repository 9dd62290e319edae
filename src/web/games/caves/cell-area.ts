import type { CavesGame } from '../../../games/caves/index.ts';
import type { FindCells } from '../cell-areas.ts';
import type { CameraCanvas } from './board/painter.ts';

export const findCells: FindCells<CavesGame> = (playfield, { view }) => {
  const element = playfield.querySelector<HTMLCanvasElement & CameraCanvas>('.caves-space canvas');
  if (!element?.camera) return { element: undefined, grid: view };
  const { shown, size } = element.camera;
  const { x, y, width, height } = shown;
  return {
    element,
    grid: view,
    shown: { x: x / size, y: y / size, width: width / size, height: height / size },
  };
};
