import { describe, expect, test } from 'vitest';
import { drawn } from '../cave.ts';
import { THROUGH } from '../moves.ts';
import { begin, step } from '../play.ts';
import { framesOf, pictureOf, shoot } from '../testing/film.ts';
import { CERTAIN, USUAL_PHYSICS } from './physics.ts';

// Beyond the classic pictures: o O q Q a firefly, a amoeba, M magic wall, s slime, x v e expanding
// walls, H a hidden exit, P { | } the player's birth. Blasts count 1 to 5, or 6 to 0.
const STEADY = { ...USUAL_PHYSICS, pushChance: CERTAIN, amoebaChance: 0, hatchFrames: 1 };

/** Where edges are joined. */
function expectOpenFilm(film, moves, { quota = 99, seconds = 99, ...physics } = {}) {
  const { frames, play } = shoot(film, moves, {
    quota,
    seconds,
    physics: { ...STEADY, ...physics },
  });
  expect(frames).toEqual(framesOf(film));
  return play;
}

/** With steel to the right and below, which closes all four edges. */
function expectFilm(film, moves, more) {
  const rows = film
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(/\S+/g, '$&W'));
  return expectOpenFilm([...rows, rows[0].replaceAll(/\S/g, 'W')].join('\n'), moves, more);
}

function after(rows, frames, physics, seconds = 99) {
  const play = begin({ ...drawn(rows), quota: 99, seconds, physics: { ...STEADY, ...physics } });
  for (let frame = 0; frame < frames; frame++) step(play, '.');
  return play;
}

describe('stones and diamonds', () => {
  test('fall one cell a frame, and the upper of two a frame later', () => {
    expectFilm(
      `r  r  _  _
       d  _  R  r
       _  D  d  d`,
    );
  });

  test('roll off walls and each other, left first, but not off steel or magic walls', () => {
    expectFilm(
      `_r_.d_.r_.r_  R__._D.r_.r_
       _w_.r_.W_.M_  _w_.r_.W_.M_`,
    );
  });

  test('do not roll off one that has moved in this frame', () => {
    // Across the joined edge, the pushed stone is under the other.
    expectOpenFilm(
      `__r@  _r@_  _r@_
       WWWW  WWWW  WWWW
       _rWW  _rWW  R_WW`,
      'l',
    );
  });

  test('crush the player only when they fall', () => {
    expect(expectFilm('r r\n@ @').fate).toBeUndefined();
    expect(expectFilm('R 2\n@ 2').fate).toBe('crushed');
  });

  test('blow up a firefly, in five stages', () => {
    expectFilm(
      `.R.  111  222  333  444  555  ___
       XoW  11W  22W  33W  44W  55W  __W`,
      '',
      { shortBlasts: false },
    );
  });

  test('make diamonds of a butterfly, and a short blast skips its first stage', () => {
    expectFilm(
      `.D.  777  888  999  000  ddd
       wbW  77W  88W  99W  00W  ddW`,
    );
  });

  test('do not crush a fly that has moved in this frame', () => {
    expectOpenFilm(
      `_QW  Q_W
       WWW  WWW
       RWW  rWW`,
    );
  });
});

describe('flies', () => {
  test('a firefly keeps to the left, a butterfly to the right', () => {
    expectFilm(
      `_oWb_  Q_W_B  __W__  __W__
       __W__  __W__  q_W_c  _OWC_`,
    );
  });

  test('go straight if they cannot turn, and else turn the other way on the spot', () => {
    expectFilm('O_WB_  _OW_B  _qW_b');
  });

  test('explode beside the player or amoeba, but not across a corner', () => {
    expect(expectFilm('@o.  222').fate).toBe('caught');
    expectFilm('.ba  777');
    expectFilm('@. @.\n.o .O');
  });

  test('explode beside a player who has just moved', () => {
    expectFilm('@.o.  _222', 'r');
  });
});

describe('the player', () => {
  test('digs, collects, and scores more once the quota is met', () => {
    const more = { quota: 1, diamondValue: 5, extraDiamondValue: 20 };
    expect(expectFilm('@.dd  _@dd  __@d  ___@', 'r3', more)).toMatchObject({
      score: 25,
      diamonds: 2,
    });
  });

  test('acts without moving when fire is held', () => {
    expectFilm('.@d  _@d  _@_', 'L R');
    expectFilm('@r_  @_r', 'R');
  });

  test('pushes a stone as the chance has it', () => {
    expectFilm('@r_  _@r', 'r');
    expectFilm('@r_  @r_', 'r', { pushChance: 0 });
    // Seed 1 draws 95,845 and then 876,139.
    expectFilm('@r__  _@r_  _@r_', 'r2', { pushChance: 250_000 });
  });

  test('draws no chance for a stone that cannot give way', () => {
    expect(expectFilm('@r.  @r.', 'r').generator.drawn).toBe(0);
  });

  test('cannot collect a diamond that is falling', () => {
    expectFilm('@D  @d  _@', 'r2');
  });

  test('can collect one that has landed earlier in the pass', () => {
    expectFilm('D@  @_', 'l');
  });

  test('moves sideways on a diagonal, unless the cave allows diagonals', () => {
    expectFilm('@. _@\n.. ..', 'dr');
    expectFilm('@. _.\n.. .@', 'dr', { diagonals: true });
  });

  test('finds the exit open once it has been scanned, and is paid for the seconds left', () => {
    const more = { quota: 1, seconds: 10, timeValue: 3 };
    expect(expectFilm('@dX  _@Y  __@', 'r2', more)).toMatchObject({ fate: 'exit', score: 30 });
    expectFilm('Hd@  H@_  h@_', 'l', more);
  });

  test('needs the diamonds there are at hatching, less a negative quota', () => {
    expect(expectFilm('@ddd  @ddd', '', { quota: -1 }).quota).toBe(2);
    expect(expectFilm('@X  @X  @Y', '', { quota: 0 }).exitOpen).toBe(true);
  });

  test('is born in the first even frame after hatching', () => {
    expectFilm('P P P P { | } @', '', { hatchFrames: 2 });
    expectFilm('P P { | } @', '', { hatchFrames: 1 });
  });

  test('comes out of two entrances in turn, and both then move', () => {
    expectFilm('P_P_  P_P_  {_P_  |_P_  }_{_  @_|_  @_}_  @_@_  _@_@', '.7 r');
  });

  test('gives up one body at a time', () => {
    expect(expectFilm('@@  2@', 'k').fate).toBeUndefined();
    expect(expectFilm('@@  @2  23', 'k2', { firstLeads: false }).fate).toBe('gave-up');
  });

  test('may give up before being born', () => {
    expect(expectFilm('P  2', 'k').fate).toBe('gave-up');
  });
});

describe('edges', () => {
  test('are joined as a torus', () => {
    expectOpenFilm('_@ @_ __\n__ __ @_', 'r u');
  });

  test('lead on to the next row with line shift', () => {
    expectOpenFilm('_@ __\n__ @_', 'r', { lineShift: true });
  });

  test('may be left out of the pass', () => {
    expectOpenFilm('r r\n_ _\nW W', '', { scansBorder: false });
  });
});

describe('a magic wall', () => {
  test('turns what falls through it into the other kind', () => {
    const play = expectFilm(
      `RD  __
       MM  MM
       __  DR`,
    );
    expect(play.motion[6]).toBe(THROUGH);
  });

  test('swallows what has no room below it, and ignores what rests on it', () => {
    expectFilm(
      `Rr  _r
       MM  MM
       ._  ._`,
    );
  });

  test('runs for its time, and then only swallows', () => {
    const rows = ['R@W', 'MWW', ' WW', 'WWW'];
    expect([4, 5].map((frames) => after(rows, frames, { magicSeconds: 1 }).magic)).toEqual([
      'active',
      'spent',
    ]);
    expectFilm(
      `_R  __  __
       R_  _R  __
       MM  MM  MM
       __  D_  d_`,
      '',
      { magicSeconds: 0, magicZeroIsEndless: false },
    );
  });

  test('may run for ever, or wait for hatching', () => {
    const rows = ['R@W', 'MWW', 'WWW'];
    expect(after(rows, 50, { magicSeconds: 0 }).magic).toBe('active');
    expect(after(rows, 9, { magicSeconds: 1, magicWaits: true, hatchFrames: 5 }).magic).toBe(
      'active',
    );
  });

  test('turns amoeba into diamonds, if the cave says so', () => {
    expectFilm('Ra. _a. _d.\nMWW MWW MWW');
    expectFilm('Ra. _a. _a.\nMWW MWW MWW', '', { magicStopsAmoeba: false });
  });

  test('may break the scan of awake amoeba', () => {
    const more = { magicStopsAmoeba: false, magicBreaksScan: true };
    expectFilm(
      `rWW  _WW  _WW
       _a.  Ra.  _d.
       MWW  MWW  MWW`,
      '',
      more,
    );
  });
});

describe('amoeba', () => {
  test('grows into space and earth where the draw says', () => {
    expectFilm('.a.  .aa', '', { amoebaChance: CERTAIN, seed: 1 });
    expectFilm('_a_  aa_', '', { amoebaChance: CERTAIN, seed: 4 });
  });

  test('sets off no fly with a cell that has grown behind the pass', () => {
    expectFilm('.a aa\noW OW', '', { amoebaChance: CERTAIN, seed: 4 });
  });

  test('sleeps while it is shut in', () => {
    expect(expectFilm('a a a').generator.drawn).toBe(0);
  });

  test('becomes diamonds a frame after it is shut in awake', () => {
    expectFilm('a_r@  ar@_  ar@_  dr@_', 'l');
  });

  test('becomes stones a frame after it reaches its limit', () => {
    expectFilm('aa.  aa.  rr.', '', { amoebaLimit: 2 });
    expectFilm('aa.  aa.  aa.', '', { amoebaLimit: 3 });
  });

  test('grows fast after its slow time, which may wait for it to wake', () => {
    const chance = (rows, frames, more) =>
      after(rows, frames, { amoebaSeconds: 1, ...more }).amoeba.chance;
    expect([4, 5].map((frames) => chance(['a@'], frames))).toEqual([0, 250_000]);
    expect(chance(['a@'], 20, { amoebaTimedAtOnce: false })).toBe(0);
    expect(chance(['a.@'], 5, { amoebaTimedAtOnce: false })).toBe(250_000);
    expect(chance(['a.@'], 5, { amoebaTimedAtOnce: false, amoebaWaits: true })).toBe(0);
  });
});

describe('slime', () => {
  test('lets what rests on it through to free space', () => {
    expectFilm(
      `rdr  __r
       sss  sss
       __.  RD.`,
    );
  });

  test('when predictable, opens as the C64 generator meets its mask', () => {
    // From 30 the draws are 15, 167 and 138.
    expectFilm('r r r _\ns s s s\n_ _ _ R', '', { slimeMask: 1 });
  });

  test('when random, draws in every frame, whatever is above', () => {
    const more = { slimePredictable: false, slimeChance: 0 };
    expect(expectFilm('r_ r_ r_\nss ss ss\n__ __ __', '', more).generator.drawn).toBe(4);
  });

  test('holds back a stone that was pushed onto it behind the pass', () => {
    expectFilm(
      `_r@  r@_  _@_
       sWW  sWW  sWW
       _WW  _WW  RWW`,
      'l',
    );
  });
});

describe('expanding walls', () => {
  test('grow left before right', () => {
    expectFilm('_x__  xx__  xxx_  xxxx');
  });

  test('grow up before down', () => {
    expectFilm('_ v v\nv v v\n_ _ v');
  });

  test('of the four-way kind fill all sides at once, but no earth', () => {
    expectFilm('___ _e_\n_e. ee.\n___ _e_');
  });
});

describe('time', () => {
  // Ten stones, a firefly and the player: 1,976 µs of work, and 2,600 for the animation.
  const rows = ['rrrrrrrrrr@WoW', 'WWWWWWWWWWWWWW'];

  test.each([
    [{ scheduling: 'ms', frameMs: 123 }, 123],
    [{ scheduling: 'bd1', delay: 12 }, 135],
    [{ scheduling: 'bd1', delay: 12, intermission: true }, 107],
    [{ scheduling: 'bd1atari', delay: 10 }, 107],
    [{ scheduling: 'bd2' }, 64],
    [{ scheduling: 'bd2', delay: 7 }, 140],
    [{ scheduling: 'plck' }, 66],
    [{ scheduling: 'bd2ckatari' }, 41],
    [{ scheduling: 'crdr7' }, 131],
  ])('a frame under %o lasts %i ms', (physics, ms) => {
    expect(after(rows, 1, physics).stepMs).toBe(ms);
  });

  test('the clock starts at hatching, and a PAL second lasts 1.2', () => {
    const fateAfter = (frames, more) => after(['@'], frames, { hatchFrames: 3, ...more }, 2).fate;
    expect([fateAfter(12), fateAfter(13)]).toEqual([undefined, 'time']);
    expect([fateAfter(14, { pal: true }), fateAfter(15, { pal: true })]).toEqual([
      undefined,
      'time',
    ]);
  });

  test('hatching goes by seconds under the C64’s schedulings', () => {
    const more = { scheduling: 'plck', delay: 10, hatchSeconds: 1 };
    expect([5, 6].map((frames) => pictureOf(after(['P'], frames, more))[0])).toEqual(['P', '{']);
  });
});
