import { expect, test } from 'vitest';
import { playRounds } from '../../arena/testing/bots.ts';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { codec } from './codec.ts';
import { course, setupOf } from './course.ts';
import { definition } from './index.ts';
import { rules } from './rules.ts';

const withRow = (row) => setupOf({ map: `........ ${row} ........ ........` });

function runRight(setup) {
  const match = new Match(rules, setup, '');
  match.act(0, 'right');
  match.advanceTo(60_000);
  return [match.result.ending, match.state.steps];
}

test.each([
  ['a wall stops the snake', '..>.#.@.', ['wall', 1]],
  ['a gate is a wall until enough has been eaten', '..>o2o@.', ['wall', 1]],
  ['it opens then, and the burrow wins', '..>o1o@.', ['home', 4]],
  ['the burrow is grass while a raspberry is left', 'o..>@...', ['wall', 4]],
])('%s', (_, row, end) => expect(runRight(withRow(row))).toEqual(end));

test('no raspberry grows where the snake cannot go', () => {
  const setup = { ...setupOf({ map: '..>.#... ....#... ....#... ....#...' }), raspberries: 9 };
  for (const seed of range(20))
    expect(
      new Match(rules, setup, `${seed}`).state.raspberries.filter((cell) => cell % 8 > 3),
    ).toEqual([]);
});

test.each([
  ['bad-value', { ...withRow('..>.....'), width: 9 }],
  ['bad-value', withRow('.>......')],
  ['field-start-blocked', withRow('.#>.....')],
  ['field-walled-off', setupOf({ map: '..>.#.@. ....#... ....#... ....#...' })],
])('a field is refused with %s', (id, setup) =>
  expect(() => new Match(rules, setup, '')).toThrow(id),
);

test('the computers duel round the walls, and a view keeps them on the wire', async () => {
  const { duel } = definition.presets;
  const field = range(600)
    .map((cell) => (cell % 30 === 15 && cell % 150 > 60 ? '#' : '.'))
    .join('');
  const setup = { ...duel, field };
  const { events: _events, ...view } = new Match(rules, setup, '').view(0);
  expect(codec.read(codec.write(view)).cells).toEqual(view.cells);
  const [{ match }] = await playRounds(
    { definition, setup, bots: ['forager', 'autopilot'], seed: 'walls' },
    1,
  );
  expect(match.state.steps).toBeGreaterThan(100);
});

test('the autopilot takes a lone snake through the gates to the burrow', async () => {
  const rounds = await playRounds(
    { definition, setup: course.levels[3], bots: ['autopilot'], seed: 'home' },
    1,
  );
  expect(rounds[0].winners).toEqual([0]);
});
