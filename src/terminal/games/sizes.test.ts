import { describe, expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { below, pick } from '../../engine/random.ts';
import { PERSON, replayOf } from '../../engine/replay.ts';
import { seeded } from '../../engine/seed.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { Playback } from '../../play/playback.ts';
import { Session } from '../../play/session.ts';
import { Canvas } from '../canvas.ts';
import { toAscii } from '../text.ts';
import { loadGameUi } from './catalogue.ts';

/** The far ends of each game's options. */
const EXTREMES = {
  battleship: [
    { width: 15, height: 15, fleet: '6,6,5,5,4,4,3,3,2,2,1,1,1,1,1' },
    { width: 6, height: 6, fleet: '1' },
    { players: 1 },
  ],
  blocks: [
    { style: 'research', previews: 0, width: 14, height: 40 },
    { style: 'research', previews: 0, width: 4, height: 4 },
    { wells: 3 },
    { wells: 8 },
  ],
  fifteen: [{ size: 6 }],
  pairs: [{ width: 4, height: 3 }],
  rex: [{ players: 1 }],
  snake: [{ snakes: 8, width: 38, height: 22 }],
};

function draw({ ui, messages }, stage, size, display) {
  const canvas = new Canvas(size, display);
  ui.draw(canvas.whole, { stage, messages, keySets: [], setMouseArea() {}, switchFor: () => [] });
  return canvas.cells.map((cell) => (display.ascii ? toAscii(cell) : cell.text)).join('');
}

function stagesOf({ definition }, setup, moves, rng) {
  const match = new Match(definition.rules, setup, 'sizes');
  for (let move = 0; move < moves && !match.result; move++) {
    const seat = pick(rng, match.toAct);
    const actions = match.legal(seat);
    if (actions.length > 0) match.act(seat, pick(rng, actions));
  }
  const matchInfo = { preset: '', players: Array(definition.rules.seats(setup)).fill(PERSON) };
  const playback = new Playback(definition, replayOf(match, matchInfo));
  playback.seek(playback.length);
  return [new Session(definition, match, matchInfo, {}), playback];
}

describe.each(GAME_IDS)('%s', (id) => {
  test('is drawn in any window from its smallest up, with a stand-in in ASCII for every sign', async () => {
    const game = await loadGameUi(id);
    const presets = Object.values(game.definition.presets);
    const rng = seeded(id);
    for (const setup of [
      ...presets,
      ...(EXTREMES[id] ?? []).map((more) => ({ ...presets[0], ...more })),
    ]) {
      for (const stage of [0, 40].flatMap((moves) => stagesOf(game, setup, moves, rng))) {
        const { width, height } = game.ui.minSize(stage);
        expect(width).toBeLessThanOrEqual(80);
        for (const spare of [0, 8, 45]) {
          const size = {
            width: width + below(rng, 2 * spare + 1),
            height: height + below(rng, spare + 1),
          };
          const display = { depth: pick(rng, [1, 4, 8, 24]), ascii: below(rng, 2) === 0 };
          const picture = draw(game, stage, size, display);
          expect(picture).toMatch(/\S/);
          expect(picture).not.toMatch(/[?⟦]/);
        }
      }
    }
  });
});

test('a hint in Battleship marks its cell, and rates the others where colours cannot', async () => {
  const game = await loadGameUi('battleship');
  const [session] = stagesOf(game, { ...game.definition.presets.standard, players: 1 }, 0);
  session.hint = { cell: 1, chance: 0.3, heat: [1, 0.9, 0.5, 0.01, ...Array(96).fill(0)] };
  const picture = draw(game, session, { width: 80, height: 22 }, { depth: 1, ascii: false });
  expect(picture).toContain('1│ 9 │ ◆ │ 5 │ 1 │   │');
});
