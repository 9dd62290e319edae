import type { VNode } from 'preact';
import { pointOf, range } from '../../../engine/grid.ts';
import { PERSON } from '../../../engine/replay.ts';
import { cellsWith, SIGNS } from '../../../games/snake/drawn-field.ts';
import { definition } from '../../../games/snake/index.ts';
import type { Setup } from '../../../games/snake/rules.ts';
import { hatch } from '../../../games/snake/seating.ts';
import { cellsOf } from '../../../games/snake/snake.ts';
import { type Drawing, DrawingPage } from '../../course/drawing-page.tsx';
import type { PageProps } from '../../game-ui.ts';
import { mix } from '../../theme.ts';
import { Raspberry } from './miniature.tsx';
import { Scenery } from './scenery.tsx';
import { SKINS } from './skins.ts';

const GATES = '123456789';
const DUEL: Setup = { ...definition.presets['duel']!, width: 22, height: 16 };
const STARTS = [0, 1].map((seat) => cellsOf(hatch(DUEL, seat)));

function Picture({ signs }: { signs: string }): VNode {
  const setup = { ...DUEL, field: signs };
  const place = (cell: number): string => Object.values(pointOf(DUEL, cell)).join(' ');
  const layout = {
    walls: cellsWith(setup, SIGNS.wall),
    gates: range(signs.length).flatMap((cell) =>
      GATES.includes(signs[cell]!) ? { cell, opensAt: Number(signs[cell]) } : [],
    ),
    burrow: cellsWith(setup, SIGNS.burrow)[0],
  };
  return (
    <svg viewBox={`-.5 -.5 ${DUEL.width} ${DUEL.height}`} aria-hidden="true">
      <rect x="-.5" y="-.5" width="100%" height="100%" fill={mix('grass')} />
      <Scenery grid={DUEL} layout={layout} isBurrowOpen={false} />
      {cellsWith(setup, SIGNS.raspberry).map((cell) => (
        <Raspberry key={cell} transform={`translate(${place(cell)}) scale(.1)`} />
      ))}
      {STARTS.map((cells, seat) => (
        <path
          key={seat}
          d={`M${cells.map(place).join('L')}`}
          stroke={mix(SKINS[seat]!.token)}
          stroke-width=".75"
          stroke-linecap="round"
        />
      ))}
    </svg>
  );
}

const FIELD: Drawing = {
  grid: DUEL,
  blank: SIGNS.grass.repeat(DUEL.width * DUEL.height),
  brushes: {
    wall: SIGNS.wall,
    raspberry: SIGNS.raspberry,
    gate: GATES,
    burrow: SIGNS.burrow,
    grass: SIGNS.grass,
  },
  erased: () => SIGNS.grass,
  paint(signs, cell, sign) {
    if (STARTS.flat().includes(cell)) return signs;
    const others = sign === SIGNS.burrow ? signs.replace(sign, SIGNS.grass) : signs;
    return others.split('').with(cell, sign).join('');
  },
  Picture,
  games: {
    play: (signs) => ({
      preset: 'garden',
      players: [PERSON],
      setup: {
        ...DUEL,
        snakes: 1,
        raspberries: 1,
        field: signs.split('').with(STARTS[0]![0]!, SIGNS.start).join(''),
      },
    }),
    'preset-duel': (field) => ({
      preset: 'duel',
      players: [PERSON, definition.bots!.usual],
      setup: { ...DUEL, field },
    }),
  },
};

export default function DrawPage(props: PageProps): VNode {
  return <DrawingPage {...props} drawing={FIELD} />;
}
