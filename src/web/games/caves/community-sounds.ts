// The sounds that only community caves make. They are fetched with the first such cave.
import { chime, FURTHER_SOUNDS, rustle, thud } from './sounds.ts';

Object.assign(FURTHER_SOUNDS, {
  hatch: () => [rustle(1400, 0.3, 160), ...chime([392, 587], 80, 0.3)],
  'amoeba-grows': (note) => [{ hz: note / 9, volume: 0.18, slide: 7, fadeMs: 60 }],
  'amoeba-turns': () => chime([262, 370, 523, 740], 55, 0.35),
  magic: (note) => chime([note, note * 1.26, note * 2], 40, 0.15),
  slime: () => [{ hz: 420, volume: 0.28, slide: -9, fadeMs: 110 }],
  'wall-grows': () => [thud(130, 0.35, 50), rustle(1600, 0.12, 30)],
  'pick-up': () => chime([523, 784], 60, 0.3),
  switch: () => [thud(400, 0.4, 30)],
} satisfies typeof FURTHER_SOUNDS);
