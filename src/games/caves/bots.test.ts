import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { botModule } from './bots.ts';
import { after, Model } from './bots/model.ts';
import { Search } from './bots/search.ts';
import { FIRST_CAVE } from './campaign/first.ts';
import { drawn } from './cave.ts';
import { USUAL_PHYSICS } from './community/physics.ts';
import { begin } from './play.ts';
import { rules } from './rules.ts';

const { digger, prospector } = botModule.bots;
const caveOf = (rows, quota = 1) => ({ name: '', quota, seconds: 0, ...drawn(rows) });
const community = (cave) => ({ ...cave, seconds: 60, physics: USUAL_PHYSICS });

const PUZZLES = {
  'pushes a stone into a hole': caveOf(['P r  dX', 'WWWW WW']),
  'blasts a wall': caveOf(['P N  ', 'WWW W', 'WWW W', 'WwwwW', 'Wd XW']),
  'crushes a monster': caveOf(['P r   X', '...W W.', '...w w.', '...wcw.', '...www.'], 4),
};
const OPEN_CAVE = caveOf(
  ['WWWWWWWWW', 'WP..r..dW', 'W..d....W', 'W.....r.W', 'Wd....dXW', 'WWWWWWWWW'],
  4,
);

function tick(match, move) {
  if (move) expect(match.act(0, move)).toBeUndefined();
  match.advanceTo(Math.ceil(match.nextTickAt));
}

/** Lets a bot play on from some opening moves. */
function played(bot, cave, opening = '') {
  const match = new Match(rules, { cave }, 'seed');
  for (const move of opening) tick(match, move);
  const choose = bot.join({ setup: match.setup, seat: 0, rng: seeded('bot') });
  while (!match.result && match.view(0).steps < 2000) tick(match, choose(match.view(0)));
  return match;
}

describe.each(Object.entries(botModule.bots))('%s', (_, bot) => {
  test('wins the first cave', () => {
    expect(played(bot, FIRST_CAVE).result.ending).toBe('exit');
  });

  test('wins under the community’s rules, also if it takes over late', () => {
    for (const opening of ['', `${'.'.repeat(30)}rrd`]) {
      expect(played(bot, community(OPEN_CAVE), opening).result.ending).toBe('exit');
    }
  });

  test('takes over under a falling stone', () => {
    expect(played(bot, caveOf(['.r..', '. ..', '. ..', 'P ..', '..dX']), 'r').result.ending).toBe(
      'exit',
    );
  });

  test('waits for a queued move', () => {
    const match = new Match(rules, { cave: OPEN_CAVE }, 'seed');
    match.act(0, 'r');
    expect(
      bot.join({ setup: match.setup, seat: 0, rng: seeded('bot') })(match.view(0)),
    ).toBeUndefined();
  });
});

test('the digger gives up where it would have to push', () => {
  expect(played(digger, PUZZLES['pushes a stone into a hole']).result.ending).toBe('gave-up');
});

describe('the prospector', () => {
  test.each(Object.entries(PUZZLES))('%s', (_, cave) => {
    expect(played(prospector, cave).result.ending).toBe('exit');
  });

  test('plays the same way from the same seed', () => {
    expect(played(prospector, OPEN_CAVE).log).toEqual(played(prospector, OPEN_CAVE).log);
  });

  test('crosses the largest cave', () => {
    const rows = [
      'P'.padEnd(255, '.'),
      ...range(253).map(() => '.'.repeat(255)),
      'dX'.padStart(255, '.'),
    ];
    expect(played(prospector, caveOf(rows)).result.ending).toBe('exit');
  });
});

test('a search that finds no win still collects what it can', () => {
  const play = begin(caveOf(['Pd.dWdX'], 3));
  const search = new Search(play, seeded('search'));
  search.advance(5000);
  expect(search.solution).toBeUndefined();
  expect(after(play, search.bestMoves).diamonds).toBe(2);
});

test('a model that joins a classic cave late foresees every step', () => {
  const cave = caveOf(['.rrr....', 'P.......', '.   .  .', '.   .c .', '.......X']);
  const match = new Match(rules, { cave }, 'seed');
  for (const move of 'rrrr') tick(match, move);
  const model = new Model(cave);
  expect(model.follow(match.view(0))).toBe(false);
  for (const move of 'u.....') {
    tick(match, model.expect(move));
    expect(model.follow(match.view(0))).toBe(true);
  }
});
