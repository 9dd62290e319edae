import { pointOf } from '../../../engine/grid.ts';
import type { View } from '../../../games/caves/rules.ts';
import type { Happening } from '../../../games/caves/world.ts';
import { type Sound, tune } from '../../audio.ts';

/** A happening this many cells from the miner is half as loud. */
const HALF_AT = 12;
const CHIMES = [1047, 1175, 1319, 1568, 1760];

export function rustle(
  muffleHz: number,
  volume: number,
  fadeMs: number,
  more?: Partial<Sound>,
): Sound {
  return { shape: 'noise', muffleHz, volume, fadeMs, ...more };
}

export function thud(hz: number, volume: number, fadeMs = 90): Sound {
  return { hz, volume, fadeMs, shape: 'triangle', slide: -1 };
}

export function chime(notes: readonly number[], gapMs: number, volume: number): Sound[] {
  return tune(notes, gapMs, { shape: 'sine', fadeMs: 160, volume });
}

/** `community-sounds.ts` adds these. `note` is a chime that varies from step to step. */
export const FURTHER_SOUNDS: Partial<Record<Happening, (note: number) => Sound[]>> = {};

function soundsOf(kind: Happening, { steps, diamonds, secondsLeft = 0 }: View): Sound[] {
  const note = CHIMES[(kind === 'diamond' ? diamonds : steps * 3) % CHIMES.length]!;
  const foot = steps % 2;
  const sounds: Partial<Record<Happening, Sound[]>> = {
    start: [{ hz: 330, volume: 0.2, slide: 3 }],
    walk: [thud(150 + 25 * foot, 0.13, 30)],
    dig: [rustle(900 + 300 * foot, 0.22, 60)],
    suck: [rustle(2200, 0.15, 60, { attackMs: 50 }), { hz: 260, volume: 0.2, slide: 12 }],
    push: [rustle(380, 0.4, 70, { holdMs: 70 }), thud(80, 0.3)],
    kick: [{ ...thud(210, 0.55, 60), buzzMs: 10 }, rustle(700, 0.2, 90)],
    slip: [{ hz: 500, volume: 0.3, slide: 14, holdMs: 60 }],
    diamond: [{ hz: note / 2, volume: 0.2, buzzMs: 5 }, ...chime([note, note * 1.5], 50, 0.3)],
    'stone-lands': [thud(95, 0.7), rustle(450, 0.3, 70)],
    'diamond-lands': chime([note * 1.5], 0, 0.16),
    blast: [rustle(650, 0.75, 420, { buzzMs: 50 }), thud(65, 0.8, 320)],
    'diamonds-born': chime(CHIMES, 35, 0.2),
    'exit-opens': [rustle(300, 0.3, 250), ...tune([392, 523, 784], 110, { delayMs: 150 })],
    hurry: [{ hz: 1000 - 35 * secondsLeft, shape: 'triangle', volume: 0.3, fadeMs: 50 }],
    won: [{ hz: 392, volume: 0.3, slide: 4, holdMs: 120, fadeMs: 200 }],
    lost: [{ hz: 240, shape: 'triangle', volume: 0.35, slide: -2, fadeMs: 380, buzzMs: 90 }],
  };
  return sounds[kind] ?? FURTHER_SOUNDS[kind]?.(note) ?? [];
}

export function sounds({ kind, cell }: View['events'][number], { view }: { view: View }): Sound[] {
  const [there, here] = [pointOf(view, cell), pointOf(view, view.player.cell)];
  const share = 1 / (1 + Math.hypot(there.x - here.x, there.y - here.y) / HALF_AT);
  return soundsOf(kind, view).map((sound) => ({ ...sound, volume: (sound.volume ?? 0.5) * share }));
}
