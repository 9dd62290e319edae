import { expect, test } from 'vitest';
import { Match } from '../../../../engine/match.ts';
import { replayOf } from '../../../../engine/replay.ts';
import { captionOf } from '../../../../games/blocks/fumen/page.ts';
import { definition } from '../../../../games/blocks/index.ts';
import { passTicks, perform } from '../../../../games/blocks/testing/drills.ts';
import { destinationIn } from '../../../destination.ts';
import { History } from '../../../history.ts';
import { BLANK_BOOK, bookOf } from './book.ts';
import { bookIn, PositionScreen } from './position-screen.ts';

function drawn() {
  const screen = new PositionScreen(BLANK_BOOK);
  [0, 1, 2].forEach((x) => screen.paint({ x, y: 0 }, x === 0));
  screen.setQueue('i, o t');
  screen.addPage();
  screen.setCaption({ note: 'Second', held: 'S' });
  return screen;
}

test('a stroke is undone as one, and what is refused changes nothing', () => {
  const screen = drawn();
  const { book } = screen;
  expect(() => screen.setQueue('TQ')).toThrow('queue-letters');
  expect(() => screen.setCaption({ note: 'ї'.repeat(700) })).toThrow('fumen-comment');
  expect(() => screen.setCaption({ note: '#Q=' })).toThrow('fumen-quiz');
  expect(() => screen.open('v115@vh')).toThrow('fumen-cut');
  [0, 1].forEach((x) => screen.paint({ x, y: 0 }, x === 0));
  expect(screen.page.rows).toEqual(['..X.......']);
  screen.undo();
  expect(screen.book).toEqual(book);
  screen.redo();
  expect(screen.page.rows).toEqual(['..X.......']);
});

test('a link opens at its page, and a pasted fumen leads to the same pages', () => {
  const { path, fumen } = drawn();
  const { pages, at } = bookIn(`octet:${destinationIn(`https://example.org/#/${path}`).path}`);
  expect(captionOf(pages[at])).toEqual({ queue: 'IOT', held: 'S', note: 'Second' });
  expect(bookIn(destinationIn(`https://example.org/?${fumen}`).path)).toEqual({ pages, at: 0 });
});

test('what is played from a page comes back as pages after it', () => {
  const screen = drawn();
  screen.turn(-1);
  const choice = screen.play();
  const match = new Match(definition.rules, choice.setup, 'book');
  perform(match, ['drop', 'hold', 'drop']);
  const { pages, at } = bookOf(replayOf(match, choice));
  expect(pages.map(({ piece }) => piece?.shape)).toEqual([
    undefined,
    'I',
    'T',
    undefined,
    undefined,
  ]);
  expect([at, captionOf(pages[at]).held, captionOf(pages[4]).note]).toEqual([3, 'O', 'Second']);
});

test('under gravity, Redo puts each piece where it was', () => {
  const match = new Match(
    definition.rules,
    { ...definition.presets.practice, gravity: 15 },
    'redo',
  );
  const history = new History(definition, match, [0]);
  for (const slide of [-3, 3, -1]) {
    perform(match, ['cw']);
    passTicks(match, 20);
    match.act(0, { slide });
    perform(match, ['drop']);
  }
  const state = structuredClone(match.state);
  history.undo();
  history.undo();
  expect(match.view(0).wells[0].pieces).toBe(1);
  passTicks(match, 100);
  history.redo();
  history.redo();
  expect(match.state).toEqual(state);
});
