// The table of elements begins here, with those that a first visit needs. It goes on in `rare.ts`.
import {
  BAIT,
  BODY,
  BRICK,
  BRITTLE,
  falling,
  FIERY,
  FLY,
  FRAGILE,
  GEM,
  growing,
  MARKS,
  MINER,
  ROLLER,
  ROUND,
  row,
  SOIL,
  TOUGH,
} from './rows.ts';

// The classic elements. Their numbers are the bytes of a `.map` file.
export const SPACE = row('SPACE', 'space', 0, { signs: ' ' });
export const EARTH = row('DIRT', 'earth', SOIL, { signs: '.' });
export const WALL = row('WALL', 'wall', ROUND | BRICK | BRITTLE, { signs: 'w' });
export const STEEL = row('STEELWALL', 'steel', TOUGH, { signs: 'W' });
export const STONE = row('BOULDER', 'stone', ROLLER, { signs: 'r', work: 156 });
export const DIAMOND = row('DIAMOND', 'diamond', ROLLER | GEM, { signs: 'd', work: 156 });
export const EXPLOSIVE = row('NITRO', 'explosive', ROLLER | FRAGILE, { symbols: 'N' });
/** Where the player begins. In play it becomes `PLAYER`. */
export const START = row('INBOX', 'player', 0, { signs: 'P' });
export const EXIT = row('OUTBOX', 'exit', 0, { signs: 'X' });
/** Community caves call it a butterfly. */
export const MONSTER = row('BUTTERFLY', 'monster', FLY, { signs: 'bBcC', work: 384 });

// The common elements of community caves.
export const FIREFLY = row('FIREFLY', 'firefly', FLY, { signs: 'oOqQ', work: 384 });
export const AMOEBA = row('AMOEBA', 'amoeba', BAIT | MARKS, { signs: 'a', work: 260 });
export const MAGIC_WALL = row('MAGICWALL', 'magic-wall', BRITTLE, { signs: 'M' });
export const SLIME = row('SLIME', 'slime', 0, { signs: 's', work: 211 });
const GROWER = BRITTLE | MARKS;
export const WIDENING_WALL = row('HEXPANDINGWALL', 'widening-wall', GROWER, growing('x'));
export const RISING_WALL = row('VEXPANDINGWALL', 'rising-wall', GROWER, growing('v'));
export const SPREADING_WALL = row('EXPANDINGWALL', 'spreading-wall', GROWER, growing('e'));
/** An exit that looks like steel, open or not. */
export const HIDDEN_EXIT = row('HIDDENOUTBOX', 'hidden-exit', 0, { signs: 'H' });

// What those become in play.
export const FALLING_STONE = falling(STONE, { signs: 'R' });
export const FALLING_DIAMOND = falling(DIAMOND, { signs: 'D' }, GEM);
export const FALLING_EXPLOSIVE = falling(EXPLOSIVE, { symbols: 'n' }, FRAGILE);
/** An explosive that a blast has reached. */
export const LIT_EXPLOSIVE = row('NITROtriggered', 'lit-explosive', FRAGILE | MARKS, {
  symbols: '!',
  kind: EXPLOSIVE,
});
export const PLAYER = row('GUY', 'player', BODY | MARKS, { symbols: '@', work: 32 });
export const OPEN_EXIT = row('OUTBOXopen', 'open-exit', 0, { symbols: 'Y' });
export const OPEN_HIDDEN_EXIT = row('HIDDENOUTBOXopen', 'hidden-exit', 0, { symbols: 'h' });
export const BLAST = row('EXPLOSION', 'blast', FIERY | MARKS, {
  stages: 5,
  symbols: '12345',
  work: 280,
});
export const DIAMOND_BLAST = row('DIAMONDBIRTH', 'diamond-blast', FIERY | MARKS, {
  stages: 5,
  symbols: '67890',
  work: 280,
});
/** The stages between `START` and `PLAYER` in a community cave. */
export const BIRTH = row('GUYBIRTH', 'birth', MINER, { stages: 3, symbols: '{|}' });
