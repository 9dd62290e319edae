import type { BlocksGame } from '../../../games/blocks/index.ts';
import type { Feat } from '../../../games/blocks/scoring.ts';
import { type Sound, tune } from '../../audio.ts';
import type { GameUi } from '../../game-ui.ts';

/** D minor pentatonic, like the tune. Each step of a combo starts higher on it. */
const SCALE = [294, 349, 392, 440, 523, 587, 698, 784, 880, 1047, 1175, 1397, 1568, 1760];
const THUD: Sound = { hz: 120, shape: 'triangle', volume: 0.45, slide: -1, fadeMs: 60 };

const PLAIN = {
  shift: [{ hz: 880, volume: 0.06, holdMs: 2, fadeMs: 14 }],
  turn: [{ hz: 587, shape: 'triangle', volume: 0.13, holdMs: 4, fadeMs: 30, slide: 4 }],
  hold: [{ hz: 349, volume: 0.2, slide: 6, fadeMs: 60 }],
  count: [{ hz: 440, volume: 0.25 }],
  go: [{ hz: 880, volume: 0.25, fadeMs: 160 }],
  level: tune([587, 880, 1175], 70, { volume: 0.25, delayMs: 220 }),
  settle: [THUD],
  warning: tune([233, 220], 80, { volume: 0.3, fadeMs: 70 }),
  rise: [
    { hz: 70, shape: 'sawtooth', volume: 0.4, slide: 1, muffleHz: 400, fadeMs: 140, buzzMs: 30 },
  ],
  out: [{ hz: 196, shape: 'triangle', volume: 0.5, slide: -1, fadeMs: 260 }],
  end: [],
} satisfies Record<string, Sound[]>;

function fanfare({ rows, spin, combo, perfect }: Feat): Sound[] {
  const length = perfect ? 7 : rows + (spin === 'none' ? 0 : 2);
  const from = Math.min(3 + combo, SCALE.length - length);
  return tune(SCALE.slice(from, from + length), 45, { volume: 0.3, fadeMs: 140, buzzMs: 8 });
}

export const sounds: NonNullable<GameUi<BlocksGame>['sounds']> = (event, { people, setup }) => {
  // The other wells would drown out the player's own, and a whole table would be mere noise.
  const isHeard = people.includes(event.seat) || (people.length === 0 && setup.wells <= 2);
  if (!isHeard && !['count', 'go', 'out'].includes(event.kind)) return [];
  if (event.kind === 'shift' && setup.wells > 1 && people.length === 0) return [];
  if (event.kind !== 'lock') return PLAIN[event.kind];
  return [event.fell > 0 ? THUD : { ...THUD, volume: 0.25 }, ...fanfare(event.feat)];
};
