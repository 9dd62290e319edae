import { type Film, SWING_MS } from '../../../games/rex/film.ts';
import type { Knock } from '../../../games/rex/physics.ts';
import type { Stroke } from '../../../games/rex/rules.ts';
import { pointsFor } from '../../../games/rex/series.ts';
import { type Sound, tune } from '../../audio.ts';

/** A collision at this speed or above plays at full volume. */
const FULL_VOLUME_SPEED = 350;

export function strike({ shot }: Stroke): Sound[] {
  const volume = 0.25 + shot.strength / 160;
  return [{ hz: 520, shape: 'triangle', volume, holdMs: 2, fadeMs: 35, delayMs: SWING_MS }];
}

function soundsOfKnock(knock: Knock, counts: boolean): Sound[] {
  const volume = Math.sqrt(Math.min(1, Math.abs(knock.speed) / FULL_VOLUME_SPEED));
  const short = { attackMs: 0.5, holdMs: 2 };
  switch (knock.kind) {
    case 'ball':
      return [{ ...short, hz: 1900, volume: 0.7 * volume, fadeMs: 22 }];
    case 'cushion':
      return [{ ...short, hz: 130, volume: 0.8 * volume, slide: -1, fadeMs: 70 }];
    case 'rim':
      return tune([700, 560], 60, { ...short, volume: 0.25, fadeMs: 25 });
    case 'drop': {
      const hz = 520 + 3 * pointsFor(knock);
      return [
        ...tune([330, 260, 170], 85, { ...short, fadeMs: 55, buzzMs: 6 }),
        ...(counts ? tune([hz, hz * 1.5], 80, { shape: 'sine', volume: 0.3, delayMs: 240 }) : []),
      ];
    }
    case 'mushroom':
      return [
        ...tune([880, 660, 600], 150, { ...short, fadeMs: 40, buzzMs: 30 }),
        ...tune([294, 277, 220], 190, { volume: 0.4, delayMs: 500 }),
      ];
  }
}

function soundsOfVerdict({ outcome, before }: Stroke): Sound[] {
  if (before.series === 0) return [];
  if (outcome === 'added') return tune([523, 659, 784], 70, { volume: 0.3 });
  return outcome === 'lost' ? tune([311, 233], 130, { volume: 0.35 }) : [];
}

/** The sounds of a shot between two times. */
export function soundsBetween(film: Film, stroke: Stroke, from: number, to: number): Sound[] {
  const isDue = (time: number): boolean => time > from && time <= to;
  const counts = ({ time }: Knock): boolean => stroke.outcome !== 'lost' && time <= stroke.seconds;
  return [
    ...film.knocks.flatMap((knock) =>
      isDue(knock.time) ? soundsOfKnock(knock, counts(knock)) : [],
    ),
    ...(isDue(stroke.seconds + 0.3) ? soundsOfVerdict(stroke) : []),
  ];
}
