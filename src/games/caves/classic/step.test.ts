import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn } from '../cave.ts';
import { EARTH, SPACE } from '../elements.ts';
import { DOWN, LEFT, MOVES, RIGHT, STILL } from '../moves.ts';
import { framesOf, pictureOf, shoot } from '../testing/film.ts';
import { UNCHANGED } from '../world.ts';
import { activate, drain } from './active.ts';
import { startClassic, stepClassic } from './step.ts';

// Pictures are in the characters of elements.ts: @ player, r stone, d diamond, N explosive (R, D
// and n while they fall, ! when lit), b B c C a monster heading up, right, down and left, 1 2 a
// blast, 6 7 a blast that leaves diamonds, X Y the exit closed and open.
function expectFilm(film, moves, more) {
  const { frames, play } = shoot(film, moves, more);
  expect(frames).toEqual(framesOf(film));
  return play;
}

const kinds = (play) => play.events.map(({ kind }) => kind);

describe('the player', () => {
  test('walks, digs and collects, for 10 a diamond', () => {
    const play = expectFilm('@_.d  _@.d  __@d  ___@', 'r3');
    expect(play).toMatchObject({ diamonds: 1, score: 10 });
    expect(kinds(play)).toEqual(['walk', 'dig', 'diamond', 'walk']);
  });

  test.each(['@w', '@W', '@X', '@rr_', '@r.', '@N.', '@r', '@'])('is stopped in %s', (row) => {
    expect(expectFilm(`${row} ${row}`, 'r').player.deed).toBe('strain');
  });

  test('finds a map without walls closed on every side', () => {
    expectFilm(
      `_@  _@  _@  __  __  __  __
       __  __  __  _@  _@  @_  @_`,
      'u r d d l l',
    );
  });

  test.each(['r', 'N'])('pushes %s sideways into free space', (thing) => {
    expect(expectFilm(`@${thing}_  _@${thing}`, 'r').player.deed).toBe('push');
    expect(expectFilm(`_${thing}@  ${thing}@_`, 'l').player.facing).toBe('left');
  });

  test('pushes nothing upward', () => {
    expectFilm(
      `_  _
       r  r
       @  @`,
      'u',
    );
  });

  test('sucks in earth and diamonds from any side, without walking', () => {
    const play = expectFilm(
      `W.W  W_W  W_W  W_W  W_W
       d@.  d@.  d@_  d@_  _@_
       WdW  WdW  WdW  W_W  W_W`,
      'U R D L',
    );
    expect(play).toMatchObject({ diamonds: 2, score: 20, player: { deed: 'suck' } });
  });

  test.each(['r', 'N'])('kicks %s one cell, if the cell behind it is free', (thing) => {
    expect(expectFilm(`@${thing}__  @_${thing}_  @_${thing}_`, 'R2').player.deed).toBe('reach');
    expectFilm(`@${thing}.  @${thing}.`, 'R');
  });

  test('is not harmed by reaching for a monster', () => {
    expect(expectFilm('@b  @C', 'R').fate).toBeUndefined();
  });

  test('leaves by the exit, which opens with the last diamond needed', () => {
    const play = expectFilm('@ddX  _@dX  __@Y  ___@', 'r3', { quota: 2, seconds: 0 });
    expect(play).toMatchObject({ fate: 'exit', score: 20, secondsLeft: undefined });
    expect(kinds(play)).toEqual(expect.arrayContaining(['exit-opens', 'won']));
  });

  test('finds the exit open if no diamond is needed', () => {
    expect(pictureOf(shoot('PX', '', { quota: 0 }).play)).toEqual(['@Y']);
  });

  test('gets the seconds left as a bonus', () => {
    expect(expectFilm('@dX  _@Y  __@', 'r2', { quota: 1, seconds: 30 }).score).toBe(40);
  });

  test('is lost when the time is up', () => {
    const after = (steps) => shoot('@ '.repeat(steps + 1), '', { seconds: 3 }).play;
    expect(after(19)).toMatchObject({ fate: undefined, secondsLeft: 1 });
    expect(after(20)).toMatchObject({ fate: 'time', secondsLeft: 0 });
    expect(kinds(after(20))).toEqual(['hurry', 'hurry', 'lost']);
  });

  test('is destroyed on giving up', () => {
    expect(expectFilm('..@..  .111.  .222.  .___.', 'k').fate).toBe('gave-up');
  });
});

describe('loose things', () => {
  test.each([
    ['r', 'R', 'stone-lands'],
    ['d', 'D', 'diamond-lands'],
  ])('%s falls and lands', (rest, fall, sound) => {
    const play = expectFilm(
      `${rest}  _  _  _
       _  ${fall}  _  _
       _  _  ${fall}  ${rest}`,
    );
    expect(kinds(play)).toEqual([sound]);
  });

  test.each(['w', 'r', 'd', 'N'])('roll off %s, to the left first', (ground) => {
    expectFilm(
      `_r_  R__  ___
       _${ground}_  _${ground}_  R${ground}_`,
    );
  });

  test('roll right if the left side, or the cell below it, is taken', () => {
    expectFilm(
      `.d_W_N_  ._DW__n
       _w_W.w_  _w_W.w_`,
    );
  });

  test.each(['W', '.', 'X', '@'])('stay at rest on %s', (ground) => {
    const play = expectFilm(
      `_r_  _r_
       _${ground}_  _${ground}_`,
    );
    expect(play.fate).toBeUndefined();
  });

  test('do not roll off one that is falling', () => {
    expectFilm(
      `_r_  _r_
       _R_  ___
       ___  _R_`,
    );
  });

  test.each(['R', 'D'])('a falling %s kills', (fall) => {
    const play = expectFilm(
      `.${fall}.  111
       .@.  111`,
    );
    expect(play.fate).toBe('crushed');
  });

  test('follow a player who keeps digging down, and catch one who stops', () => {
    expectFilm(
      `r  r  _  _  _
       @  _  R  _  _
       .  @  _  R  1
       .  .  @  @  1`,
      'd2',
    );
  });

  test.each(['R', 'D'])('%s makes nine diamonds of a monster', (fall) => {
    expectFilm(
      `.${fall}.  666  777  ddd
       wbw  666  777  ddd
       ...  666  777  ddd`,
    );
  });

  test('make no diamond of steel or the exit', () => {
    expectFilm(
      `WR.  W66  W77  Wdd
       .bX  66X  77X  ddX
       WWW  WWW  WWW  WWW`,
    );
  });
});

describe('a monster', () => {
  test('turns right and steps if it can', () => {
    expectFilm(
      `b_  _B  __  __  b_
       __  __  _c  C_  __`,
    );
  });

  test('else goes straight, else turns left on the spot', () => {
    expectFilm('B__  _B_  __B  __b  __C  _C_');
  });

  test('kills by stepping into the player', () => {
    expect(expectFilm('_@C_  111_').fate).toBe('caught');
  });

  test('kills a player who walks into it', () => {
    expect(expectFilm('_@b.  111.', 'r').fate).toBe('caught');
  });

  test('only blocks a player who walks into the cell that it leaves', () => {
    expect(expectFilm('@B_  @_B', 'r').fate).toBeUndefined();
  });

  test('is harmless beside a player who keeps still', () => {
    expect(expectFilm('@B_  @_B').fate).toBeUndefined();
  });

  test('trades places with a player who walks toward it in that very step', () => {
    const play = expectFilm('@C  C@', 'r');
    expect(play).toMatchObject({ fate: undefined, player: { cell: 1 } });
    expect([...play.motion]).toEqual([LEFT, RIGHT]);
    expect(kinds(play)).toEqual(['slip']);
  });

  test('trades places too when it turns into the player', () => {
    expectFilm('@c  C@', 'r');
  });

  test.each(['.', 'l', 'u', 'd', 'R'])('is not slipped past with %s', (move) => {
    expect(expectFilm('_@C  111', move).fate).toBe('caught');
  });
});

describe('an explosive', () => {
  test('goes off when its fall ends, for two steps, sparing steel and the exit', () => {
    expectFilm(
      `.N.  ._.  ._.  ._.  ._.  ._.
       w_d  wnd  w_d  111  222  ___
       W_X  W_X  WnX  W1X  W2X  W_X
       r.w  r.w  r.w  111  222  ___`,
    );
  });

  test('rolls on before its fall ends', () => {
    expectFilm(
      `_n  n_  __  11
       _w  _w  nw  11`,
    );
  });

  test('goes off a step after a blast reaches it, so that a chain runs', () => {
    expectFilm('!NN..  1!N..  11!..  2111.  _222.  ____.');
  });

  test('sets off both its neighbours in the same step', () => {
    expectFilm('.N!N.  .!1!.  11111');
  });

  test('kills the player, and leaves nothing of a monster', () => {
    expect(expectFilm('@!b  111  222  ___').fate).toBe('blasted');
  });
});

describe('when two events want one cell', () => {
  test('an explosion comes before a falling stone', () => {
    expectFilm(
      `R.  R.
       _.  11
       .!  11`,
    );
  });

  test('an explosion comes before a monster', () => {
    expectFilm('B_!  b11');
  });

  test('an explosion comes before the player, who neither enters nor escapes it', () => {
    expect(expectFilm('@_!  @11', 'r').fate).toBeUndefined();
    expectFilm('_@!  _11', 'l');
  });

  test('a falling stone comes before a monster', () => {
    expectFilm(
      `Wr  W_
       B_  bR`,
    );
  });

  test('a falling stone comes before a monster that would step away', () => {
    expectFilm(
      `WR_  W66
       WB_  W66`,
    );
  });

  test('the player cannot step into the cell that a stone falls to', () => {
    expectFilm(
      `Wr  W_
       @_  @R`,
      'r',
    );
  });

  test('the player cannot step out of the cell on which a stone lands', () => {
    expectFilm(
      `WRW  W1W
       _@_  111`,
      'r',
    );
  });

  test('the player cannot push a stone that begins to fall', () => {
    expectFilm(
      `@r_  @__
       W_W  WRW`,
      'r',
    );
  });

  test('a monster comes before the player', () => {
    expectFilm('@_C  @C_', 'r');
    expectFilm('@r_C  @rC_', 'r');
  });

  test('the upper of two stones goes first', () => {
    expectFilm(
      `rW  _W
       _r  Rr
       _w  _w`,
    );
  });

  test('in one row the left stone goes first, and the other rolls the other way', () => {
    expectFilm(
      `r_r_  _R_R
       w_w_  w_w_`,
    );
  });

  test('the upper of two monsters goes first', () => {
    expectFilm(
      `c  _
       _  c
       b  C`,
    );
  });

  test('the lower of two explosions goes first', () => {
    expectFilm(
      `.  .  1
       !  !  1
       !  1  1
       .  1  2`,
    );
  });
});

describe('a step', () => {
  test('tells what slid and what was replaced, and forgets it in the next', () => {
    const { play } = shoot('@.W.  _@W_', 'r');
    expect([...play.motion]).toEqual([STILL, RIGHT, STILL, STILL]);
    expect([...play.was]).toEqual([SPACE, EARTH, UNCHANGED, UNCHANGED]);
    stepClassic(play, '.');
    expect(new Set([...play.motion, ...play.was])).toEqual(new Set([STILL, UNCHANGED]));
  });

  test('reports an avalanche once, where it is nearest to the player', () => {
    const { play } = shoot('R_R_@__R  ________');
    expect(play.events).toEqual([{ n: 1, kind: 'stone-lands', cell: 2 }]);
  });

  test('visits nothing once all is at rest', () => {
    const run = startClassic({ quota: 1, seconds: 0, ...drawn(['Prd', '.  ', '...']) });
    stepClassic(run, '.');
    expect(run.motion[4]).toBe(DOWN);
    for (let steps = 0; steps < 2; steps++) stepClassic(run, '.');
    expect(drain(run.active)).toEqual([]);
  });

  const caves = fc
    .record({ width: fc.integer({ min: 1, max: 45 }), height: fc.integer({ min: 1, max: 30 }) })
    .chain(({ width, height }) => {
      const symbol = fc.constantFrom(...'        ......wWrrrddNXbC');
      const length = width * height;
      return fc
        .tuple(fc.array(symbol, { minLength: length, maxLength: length }), fc.nat(length - 1))
        .map(([cells, start]) => ({ width, height, cells: cells.with(start, 'P').join('') }));
    });

  test('gives the same from the active lists as from visiting every cell', () => {
    const moves = fc.array(fc.constantFrom(...MOVES.slice(0, -1)), { minLength: 40 });
    const stateOf = ({ cells, motion, was, score, fate, events }) =>
      [cells, motion, was, score, fate, JSON.stringify(events)].join(' ');
    fc.assert(
      fc.property(caves, moves, (grid, script) => {
        const [quick, thorough] = [0, 1].map(() => startClassic({ ...grid, quota: 2, seconds: 0 }));
        for (const move of script) {
          thorough.cells.forEach((_, cell) => activate(thorough.active, cell));
          stepClassic(quick, move);
          stepClassic(thorough, move);
          expect(stateOf(quick)).toBe(stateOf(thorough));
        }
      }),
      { numRuns: 60 },
    );
  });

  test('neither makes nor loses a stone or a diamond where nothing explodes', () => {
    const count = (text, pattern) => text.match(pattern)?.length ?? 0;
    const moves = fc.array(fc.constantFrom(...MOVES.slice(0, -1)), { minLength: 20 });
    fc.assert(
      fc.property(caves, moves, (grid, script) => {
        const cells = grid.cells.replaceAll(/[NbC]/g, ' ');
        const run = startClassic({ ...grid, cells, quota: 9999, seconds: 0 });
        for (const move of script) {
          stepClassic(run, move);
          if (run.fate) return;
          const now = pictureOf(run).join('');
          expect([count(now, /r/gi), count(now, /d/gi) + run.diamonds, count(now, /@/g)]).toEqual([
            count(cells, /r/g),
            count(cells, /d/g),
            1,
          ]);
        }
      }),
      { numRuns: 40 },
    );
  });
});
