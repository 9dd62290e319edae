// The sounds that only community caves make. They are fetched with the first such cave.
import { tune } from '../../audio.ts';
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
  clock: () => [thud(900, 0.25, 20), ...chime([1319, 988, 1319], 90, 0.25)],
  door: () => [thud(520, 0.3, 25), rustle(500, 0.3, 200, { delayMs: 50, attackMs: 40 })],
  teleport: () => [
    { hz: 300, volume: 0.25, slide: 14, fadeMs: 140 },
    { hz: 1300, volume: 0.2, slide: -12, fadeMs: 140, delayMs: 110 },
  ],
  fire: () => [rustle(3200, 0.25, 260, { attackMs: 30 }), thud(180, 0.3, 60)],
  hammer: () => [0, 70].map((delayMs) => ({ ...thud(170, 0.4, 35), delayMs, buzzMs: 10 })),
  stir: (note) => [{ hz: note / 7, volume: 0.2, slide: 5, attackMs: 30, fadeMs: 90 }],
  gravity: () => [
    { hz: 520, shape: 'triangle', volume: 0.4, slide: -2, holdMs: 160, fadeMs: 300, buzzMs: 60 },
  ],
  crack: () => [rustle(3800, 0.4, 35), thud(620, 0.3, 30)],
  bite: () => [rustle(1900, 0.14, 30), thud(260, 0.14, 30)],
  acid: () => [rustle(5200, 0.1, 160, { attackMs: 30 })],
  water: (note) => [
    rustle(1100, 0.12, 180, { attackMs: 60 }),
    { hz: note / 3, volume: 0.1, slide: 9, fadeMs: 50 },
  ],
  lava: () => [rustle(2600, 0.22, 260), { hz: 140, volume: 0.3, slide: -1, fadeMs: 160 }],
  bubble: () => [{ hz: 480, volume: 0.28, slide: 22, fadeMs: 60 }],
  replicate: () => chime([440, 440], 60, 0.16),
  penalty: () => tune([311, 233, 175], 110, { volume: 0.35, fadeMs: 180 }),
} satisfies typeof FURTHER_SOUNDS);
