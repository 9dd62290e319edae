import { expect, test } from 'vitest';

/** What programs may have been written against. Names may be added here, and never taken away. */
const RELEASED = {
  './index.ts': `playBout standingsOf DIRECTIONS neighbour pointOf Match Problem below fraction pick
    seeded shuffle replayOf restore parseReplay UNWATCHED GAME_IDS loadGame loadMinds`,
  './games/fifteen/index.ts': 'definition',
  './games/pairs/index.ts': 'definition',
  './games/pegs/index.ts': 'definition allJumps actionOf JUMPED_MS',
  './games/rex/index.ts': 'definition',
  './games/battleship/index.ts': 'definition',
  './games/snake/index.ts': 'definition canTurn segment CRASH_MS',
  './games/blocks/index.ts': 'definition END_MS',
  './games/caves/index.ts': 'definition EXIT_MS',
};

test.each(Object.entries(RELEASED))('%s keeps its exports', async (file, names) => {
  expect(Object.keys(await import(file))).toEqual(expect.arrayContaining(names.split(/\s+/)));
});
