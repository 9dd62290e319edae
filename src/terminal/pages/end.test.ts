import { expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf } from '../../engine/replay.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { Playback } from '../../play/playback.ts';
import { subtitleOf } from '../../play/screens/bar.ts';
import { Canvas } from '../canvas.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { drawBar } from './bar.ts';
import { Board } from './board.ts';
import { drawEnd } from './end.ts';

const app = { settings: { prefsOf: ({ prefs }) => prefs?.defaults ?? {} } };
const LABELS = ['Play again', 'Watch the shortest', 'Watch replay', 'Undo', 'Menu'];
const OUTCOME = {
  title: 'Solved!',
  news: [['You took 94 moves; the shortest was 52.'], ['Unbeaten!']],
  buttons: LABELS.map((label) => ({ label, act() {} })),
};

/** The window at the end of a game, and what is lost in it of the board as that was drawn. */
function endOf(game, preset, size, outcome = OUTCOME) {
  const { definition, accent } = game;
  const match = new Match(definition.rules, definition.presets[preset], 'end');
  const players = Array(definition.rules.seats(match.setup)).fill(PERSON);
  const stage = new Playback(definition, replayOf(match, { preset, players }));
  const canvas = new Canvas(size, { depth: 24, ascii: false });
  let drawn;
  class Watched extends Board {
    draw(room) {
      super.draw(room);
      drawn = [...canvas.cells];
    }
  }
  const board = new Watched(app, game, stage);
  const parts = {
    board,
    accent,
    drawBar: () => drawBar(canvas.whole, game, stage, subtitleOf(game.messages, stage)),
  };
  drawEnd(canvas.whole, parts, outcome, 0);
  // The first and the last row are the bar's and the help line's in play too.
  const isGrass = ({ text, style }) => text === ' ' && style.bg === 'grass';
  const covered = drawn
    .slice(size.width, -size.width)
    .filter(
      (cell, at) => cell.style.bg && !isGrass(cell) && cell !== canvas.cells[size.width + at],
    );
  return { covered, text: canvas.cells.map(({ text }) => text).join('') };
}

test.each(GAME_IDS)('the end of %s covers none of the board, and says all', async (id) => {
  const game = await loadGameUi(id);
  for (const preset of Object.keys(game.definition.presets)) {
    for (const size of [
      { width: 80, height: 24 },
      { width: 130, height: 40 },
    ]) {
      const { covered, text } = endOf(game, preset, size);
      expect({ preset, covered }).toEqual({ preset, covered: [] });
      for (const words of ['Solved!', '52.', 'Unbeaten!', ...LABELS]) expect(text).toContain(words);
    }
  }
});

test('buttons that are too many for one line take two', async () => {
  const { covered, text } = endOf(await loadGameUi('fifteen'), 'quick', { width: 40, height: 14 });
  expect(covered).toEqual([]);
  for (const label of LABELS) expect(text).toContain(label);
});

test.each(['classic', 'duel'])(
  'long news at the end of %s Snake hides only grass',
  async (preset) => {
    const news = [['So much is to be said of this game. '.repeat(4).trim()]];
    const game = await loadGameUi('snake');
    const { covered, text } = endOf(game, preset, { width: 80, height: 24 }, { ...OUTCOME, news });
    expect(covered).toEqual([]);
    expect(text.match(/game\./g)).toHaveLength(4);
    if (preset === 'duel') expect(text).toContain('╚═');
  },
);
