import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

export type Mood = 'calm' | 'eager' | 'dismayed';

const BODIES: Record<Mood, string> = { calm: 'teal', eager: 'yellow', dismayed: 'pink' };

const FACES: Record<Mood, { eye: number; mouth: string; isOpen?: boolean }> = {
  calm: { eye: 3.6, mouth: 'M-8 9q8 7 16 0' },
  eager: { eye: 5, mouth: 'M-11 7h22a11 11 0 01-22 0z', isOpen: true },
  dismayed: { eye: 4.2, mouth: 'M0 9a5 7 0 100 14 5 7 0 100-14M-21-13l12-6M21-13l-12-6' },
};

/** A peg centred on the origin. Holes are 100 units apart. */
export function Peg({ mood }: { mood: Mood }): VNode {
  const body = BODIES[mood];
  const { eye, mouth, isOpen } = FACES[mood];
  const ink = mix('black');
  return (
    <>
      <ellipse cx="3" cy="9" rx="39" ry="37" fill={ink} opacity=".28" />
      <circle r="38" fill={mix(body, 'black', 24)} />
      <circle cx="-1.5" cy="-3" r="34.5" fill={mix(body, 'white', 12)} />
      <path
        d="M-26-13a28 28 0 0116-15"
        fill="none"
        stroke={mix('white')}
        stroke-width="5"
        stroke-linecap="round"
        opacity=".55"
      />
      <circle cx="-12" cy="-5" r={eye} fill={ink} />
      <circle cx="12" cy="-5" r={eye} fill={ink} />
      <path
        d={mouth}
        fill={isOpen ? ink : 'none'}
        stroke={ink}
        stroke-width="3.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </>
  );
}

export function Hole(): VNode {
  return (
    <>
      <circle cy="2.5" r="25" fill={mix('wood-light', 'white', 25)} />
      <circle r="24" fill={mix('wood-deep')} />
      <circle cy="5" r="18" fill={mix('wood-dark', 'wood-deep', 45)} />
    </>
  );
}

/** The round wooden board, with its rim and its grain. */
export function Disc({ radius }: { radius: number }): VNode {
  return (
    <g fill="none">
      <circle cy="9" r={radius - 9} fill={mix('wood-dark')} />
      <circle r={radius - 9} fill={mix('wood')} />
      <circle
        r={radius - 36}
        fill={mix('wood-light', 'wood', 25)}
        stroke={mix('wood-dark', 'wood', 45)}
        stroke-width="9"
      />
      <circle r={radius - 14} stroke={mix('wood-light')} stroke-width="4" opacity=".7" />
      {[0.14, 0.27, 0.33, 0.48, 0.6, 0.65, 0.79].map((part, ring) => (
        <circle
          key={part}
          r={radius * part}
          stroke={mix('wood')}
          stroke-width={ring % 2 ? 4 : 13}
          opacity=".3"
        />
      ))}
    </g>
  );
}
