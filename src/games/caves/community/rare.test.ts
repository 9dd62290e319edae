import { describe, expect, test } from 'vitest';
import { drawn, faultOf } from '../cave.ts';
import { symbolsOf } from '../elements.ts';
import { elementNamed } from '../elements/names.ts';
import { framesOf, shoot } from '../testing/film.ts';
import { CERTAIN, USUAL_PHYSICS } from './physics.ts';

const STEADY = { ...USUAL_PHYSICS, pushChance: CERTAIN, hatchFrames: 1, diamondValue: 10 };

/**
 * A film, closed with steel to the right and below. `legend` is of the form `k=KEY1 j=DOOR1`, and
 * gives further letters their meaning.
 */
function expectFilm(legend, film, moves = '', extras = {}, more = {}) {
  const pairs = legend.match(/\S+/g)?.map((pair) => pair.split('=')) ?? [];
  const symbols = new Map(pairs.map(([sign, name]) => [sign, symbolsOf([elementNamed(name)])]));
  const rows = film
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(/\S/g, (sign) => symbols.get(sign) ?? sign))
    .map((row) => row.replaceAll(/\S+/g, '$&W'));
  const closed = [...rows, rows[0].replaceAll(/\S/g, 'W')].join('\n');
  const { frames, play } = shoot(closed, moves, { physics: { ...STEADY, extras }, ...more });
  expect(frames).toEqual(framesOf(closed));
  return play;
}

describe('the doll', () => {
  test('kills the player a frame after a fly has touched it', () => {
    expect(expectFilm('', 'FoW@  22W@  33W2').fate).toBe('blasted');
  });

  test('may catch diamonds', () => {
    expect(expectFilm('', 'D _\nF F', '', { dollCollects: true }).score).toBe(10);
  });

  test('may be crushed into a walled grave, which costs time', () => {
    const extras = { dollIsCrushed: true, penaltySeconds: 9 };
    expect(expectFilm('z=STEELWALLBIRTH1', '.R. zzz\n.F. zGz\n... zzz', '', extras).timeMs).toBe(
      90_000,
    );
  });
});

describe('the player', () => {
  test('frees trapped diamonds with their key', () => {
    expectFilm('k=DIAMONDRELEASEKEY t=TRAPPEDDIAMOND', '@tk@ @t@_ @d@_', 'l');
  });

  test('opens one door with each key of its colour', () => {
    expectFilm('k=KEY2 j=DOOR2', '@kjj _@jj __@j __@j', 'r3');
  });

  test('gains time from a clock, which leaves earth', () => {
    expect(expectFilm('c=CLOCK', '@c @.', 'r').timeMs).toBe(129_000);
  });

  test('carries a bomb and lays it, and it leaves a cross of wall', () => {
    const legend =
      'b=BOMB &=GUYBOMB i=IGNITEDBOMB2 j=IGNITEDBOMB7 z=BOMBEXPLOSION1 y=BOMBEXPLOSION4';
    expectFilm(legend, '@b. _&. _@i', 'r R');
    expectFilm(legend, '... .z.\n.j. zzz\n... .z.');
    expectFilm(legend, 'y w');
  });

  test('fires one rocket from a launcher', () => {
    expectFilm(
      'l=ROCKET_LAUNCHER &=GUYROCKETLAUNCER >=ROCKETr',
      '@l___w &____w @>___w @_>__w',
      'R2',
    );
    expectFilm('>=ROCKETr', '_>w 222');
  });

  test('kicks a box, and pushes a heavy stone only after a sweet', () => {
    expectFilm('b=SOKOBANBOX', '@b_ @b_ @_b', 'r R');
    expectFilm('m=MEGABOULDER s=SWEET', 's@m_ s@m_ _@m_ __@m', 'r L r', { sweetMovesHeavy: true });
  });

  test('comes out of the next teleporter that has room', () => {
    expectFilm('t=TELEPORTER', '@t.t.t_ _t.t.t@', 'r');
  });

  test('hammers a key out of a wall, which may come back', () => {
    expectFilm(
      'h=PNEUMATIC_HAMMER &=GUYHAMMERr j=HAMMERACTIVEr z=WALLED_KEY3 k=KEY3',
      `@h @_ &j @_ @_
       Wz Wz Wz Wk Ww`,
      'R2',
      { hammerFrames: 1, wallsRegrow: true, regrowFrames: 1 },
    );
  });

  test('stops all falling while he stirs the pot, and may then turn gravity', () => {
    expectFilm(
      'p=POT &=GUYSTIRRING g=GRAVITY_SWITCH',
      `@pg_ _&g_ _&g_ _@g_ _@g_ _@g_
       WWWr WWWr WWWr WWW_ WWW_ WWW_
       WWW_ WWW_ WWW_ WWWR WWWr WWWr`,
      'r . F r',
      { potSkeletons: 0 },
    );
    const extras = { gravityIsReady: true, gravitySeconds: 1 };
    expectFilm('g=GRAVITY_SWITCH', `${'@gr_ '.repeat(6)}@g_R`, 'r', extras);
  });

  test('may leave a blast by reaching', () => {
    expectFilm('', '@. @2', 'R', { reached: 'EXPLOSION1' });
  });

  test('may come of an effect, in a cave that begins with none', () => {
    const extras = { blastEnds: 'GUY' };
    expect(expectFilm('', '3 4 5 @', '', extras).fate).toBeUndefined();
    const cave = { ...drawn(['3']), physics: { ...STEADY, extras } };
    expect([faultOf(cave), faultOf({ ...cave, physics: STEADY }).id]).toEqual([
      undefined,
      'cave-no-player',
    ]);
  });
});

describe('what falls', () => {
  test('rolls off a wedge only down its slope', () => {
    expectFilm('z=WALLSLOPEDUPRIGHT', '_r_ __R\n_z_ _z_');
  });

  test('may fly, or vanish in lava', () => {
    expectFilm('f=FLYINGBOULDER F=FLYINGBOULDERf l=LAVA', '_r F_ f_\nfl _l _l');
  });

  test('cracks a nut, and explodes if it is an explosive that misses earth', () => {
    expectFilm('u=NUT z=NUTCRACK1', 'R r\nu z');
    expectFilm('z=NITROEXPLOSION1', 'nWnN NWz!\n.WwW .WzW');
  });

  test('turns into what the cave’s effects say', () => {
    expectFilm('', 'Rd w_\nW_ W.', '', { stoneLands: 'WALL', diamondFalls: 'DIRT' });
    expectFilm('', 'R _\nM M\n_ w', '', { magicStone: 'WALL' });
  });

  test('sits out the first frame if it is marked', () => {
    expectFilm('', 'r r _\n_ _ R', '', {}, { marked: [0] });
  });

  test('includes a wall that waits for the player', () => {
    expectFilm('t=FALLINGWALL T=FALLINGWALLf', 'tt _t 22\n__ T_ 22\n@. @. 22');
  });

  test('includes a stone that wakes, and then gives chase', () => {
    const legend = 'z=WAITINGBOULDER c=CHASINGBOULDER';
    expectFilm(legend, 'zWWP _WWP _WW{\n____ c___ _c__');
  });

  test('is carried by a belt, and copied by a replicator', () => {
    expectFilm('<=CONVEYORLEFT z=CONVEYORDIRECTIONSWITCH', '_rW r_W\nW<W W<W');
    expectFilm('<=CONVEYORLEFT', 'Wr_ W_r\nW<W W<W', '', { beltsReversed: true });
    expectFilm('z=REPLICATOR', 'd d\nz z\n_ d');
  });
});

describe('creatures', () => {
  test('go tail first once their switch is turned', () => {
    expectFilm('z=FIREFLYBUTTERFLYSWITCH', '@z_O_ @zO__', 'r');
  });

  test('a dragonfly goes straight, and a stonefly bursts into stones', () => {
    expectFilm('>=DRAGONFLYr ^=DRAGONFLYu', '>_ _> _^\n__ __ __');
    expectFilm('t=STONEFLYu z=BOULDERBIRTH1', 'ta zz');
  });

  test('a biter prefers earth to diamonds, and throws stones behind it', () => {
    expectFilm('>=BITERr v=BITERd', '>d _d\n.W vW');
    expectFilm('>=BITERr', '>r r>');
  });

  test('a cow that is shut in starves', () => {
    expectFilm('c=COWu y=COW_ENCLOSED1 z=COW_ENCLOSED7 k=SKELETON', 'cz yk');
  });

  test('a ghost bursts along its diagonals', () => {
    expectFilm('z=GHOSTEXPLOSION1', '.F. zFz\n.g. .z.\n... z.z');
  });
});

describe('what spreads', () => {
  test('acid eats its way on', () => {
    expectFilm('z=ACID', 'z.. 3z. 43z', '', { acidChance: CERTAIN });
  });

  test('water takes sixteen frames to settle', () => {
    expectFilm('z=WATER y=WATER1 x=WATER16', '_zWx yzWz');
  });

  test('the two amoebas explode where they meet', () => {
    expectFilm('z=AMOEBA2 y=AMOEBA2EXPLOSION1', 'az yy');
  });

  test('a bubble rises every eighth frame, and beside the doll becomes a clock', () => {
    expectFilm('z=BLADDERd7 y=BLADDERd8 x=BLADDERd1', '_ _ x\nz y _');
    expectFilm('z=BLADDERd7 y=CLOCKBIRTH1', 'Fz Fy');
  });

  test('a switch swaps the axes of growing walls', () => {
    expectFilm('z=EXPANDINGWALLSWITCH', '@zv_ @zvv', 'r');
  });
});
