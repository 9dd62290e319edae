import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nameOf } from '../chart.ts';
import { battleOf, fire, IN_ROWS, matchOf } from '../testing/fixtures.ts';
import { promptOf } from './aiming.ts';
import { controls } from './index.ts';

/** The first seat's hands on a match. */
function sitAt(match) {
  const situation = () => ({ view: match.view(0), seat: 0, onTurn: match.toAct.includes(0) });
  const player = {
    cursor: controls.start(match.view(0), 0),
    refusal: undefined,
    send(input) {
      const { cursor, action, refusal } = controls.handle(player.cursor, input, situation());
      player.refusal = (action === undefined ? refusal : match.act(0, action))?.id;
      player.cursor = cursor ?? player.cursor;
    },
    press: (buttons) =>
      buttons.split(' ').forEach((button) => player.send({ kind: 'press', button })),
    point: (phase, x, y) => player.send({ kind: 'point', phase, x, y }),
    drag(from, to) {
      player.point('down', ...from);
      player.point('drag', ...to);
      player.point('up', ...to);
    },
    acceptsText: (character) => controls.acceptsText(player.cursor, character, situation()),
    type: (text) => text.split('').forEach((character) => player.send({ kind: 'text', character })),
    ship: (index) => match.view(0).waters[0].ships[index],
    shots: () =>
      match.log.flatMap(([, seat, cell]) =>
        seat === 0 && typeof cell === 'number' ? nameOf(match.setup, cell) : [],
      ),
  };
  return player;
}

function placing(changes) {
  const match = matchOf(changes);
  match.act(0, IN_ROWS);
  return { match, player: sitAt(match) };
}

describe('placing by keys', () => {
  test('one press begins play', () => {
    const match = matchOf();
    sitAt(match).press('confirm');
    expect(match.toAct).toEqual([1]);
  });

  test('the arrows move the chosen ship, and stop at the edge', () => {
    const { player } = placing();
    player.press('next right right left left left down');
    expect([player.ship(0), player.ship(1)]).toEqual([IN_ROWS[0], { ...IN_ROWS[1], y: 3 }]);
  });

  test('a ship passes over another, but cannot be left there', () => {
    const { match, player } = placing();
    player.press('down down confirm');
    expect([player.refusal, player.ship(0).y, match.toAct]).toEqual(['ships-overlap', 1, [0, 1]]);
    player.press('down');
    expect(player.ship(0).y).toBe(3);
    player.press('down cancel confirm');
    expect([player.ship(0).y, match.toAct]).toEqual([3, [1]]);
  });

  test('a ship that is hemmed in turns into the nearest free water', () => {
    const { player } = placing();
    player.press('turn');
    expect(player.ship(0)).toEqual({ x: 4, y: 0, length: 5, upright: true });
  });

  test('a ship that can turn nowhere says so', () => {
    const match = matchOf({ width: 6, height: 6, fleet: '6,6' });
    match.act(
      0,
      [0, 3].map((y) => ({ x: 0, y, length: 6, upright: false })),
    );
    const player = sitAt(match);
    player.press('turn');
    expect(player.refusal).toBe('no-room-to-turn');
  });
});

describe('placing by pointer', () => {
  test('a ship follows the spot where it was gripped', () => {
    const { player } = placing();
    player.drag([3.9, 0.5], [8.6, 5.7]);
    expect(player.ship(0)).toMatchObject({ x: 5, y: 5, upright: false });
  });

  test('a tap turns a ship about the tapped cell, and another turns it back', () => {
    const { player } = placing();
    player.drag([0.5, 0.5], [5.5, 5.5]);
    player.drag([8.5, 5.5], [8.6, 5.5]);
    expect(player.ship(0)).toMatchObject({ x: 8, y: 2, upright: true });
    player.drag([8.5, 5.5], [8.5, 5.5]);
    expect(player.ship(0)).toMatchObject({ x: 5, y: 5, upright: false });
  });

  test('a ship dropped on the edge of another slides off, and with no water near it goes back', () => {
    const { player } = placing();
    player.drag([0.5, 8.5], [0.5, 2.7]);
    expect(player.ship(4)).toMatchObject({ x: 0, y: 3 });
    const apart = placing({ touching: false }).player;
    apart.drag([0.5, 8.5], [0.5, 3.5]);
    expect([apart.refusal, apart.ship(4)]).toEqual(['ships-touch', IN_ROWS[4]]);
  });

  test('a drag whose end was lost in a pause does not hold up the game', () => {
    const { match, player } = placing();
    player.point('down', 0.5, 0.5);
    player.point('drag', 0.5, 2.5);
    player.press('confirm');
    expect([player.ship(0), match.toAct]).toEqual([IN_ROWS[0], [1]]);
  });

  test('no run of inputs offers the rules a layout that they refuse', () => {
    const place = fc.double({ min: -2, max: 12, noNaN: true });
    const input = fc.oneof(
      fc.record({
        kind: fc.constant('press'),
        button: fc.constantFrom('up', 'down', 'left', 'right', 'turn', 'next', 'shuffle', 'cancel'),
      }),
      fc.record({
        kind: fc.constant('point'),
        phase: fc.constantFrom('down', 'drag', 'up', 'cancel'),
        x: place,
        y: place,
      }),
    );
    const answers = new Set();
    fc.assert(
      fc.property(fc.boolean(), fc.array(input, { minLength: 40 }), (touching, inputs) => {
        const { match } = placing({ touching });
        let cursor = controls.start(match.view(0), 0);
        for (const each of inputs) {
          const response = controls.handle(cursor, each, {
            view: match.view(0),
            seat: 0,
            onTurn: true,
          });
          if (response.action) answers.add(match.act(0, response.action)?.id ?? 'taken');
          cursor = response.cursor ?? cursor;
        }
      }),
    );
    expect([...answers]).toEqual(['taken']);
  });
});

describe('aiming', () => {
  test('a typed cell is fired at by Enter', () => {
    const player = sitAt(battleOf({ again: true }));
    for (const name of ['b7', 'ca1', 'j10']) {
      player.type(name);
      player.press('confirm');
    }
    expect(player.shots()).toEqual(['B7', 'A1', 'J10']);
  });

  test.each(['k5', 'b11', 'b0', 'b100', 'z'])('%s is refused, and nothing is fired', (name) => {
    const player = sitAt(battleOf());
    player.type(name);
    player.press('confirm confirm');
    expect([player.refusal, player.shots()]).toEqual(['no-such-cell', []]);
  });

  test('M and N are commands unless the board has such columns', () => {
    const claimed = (match) => ['h', 'm', 'n', 'u', '?', '7'].filter(sitAt(match).acceptsText);
    expect(claimed(battleOf())).toEqual(['h']);
    expect(claimed(battleOf({ width: 15 }))).toEqual(['h', 'm', 'n']);
    expect(claimed(matchOf())).toEqual([]);
  });

  test('the first Enter only names the aim, and the second fires there', () => {
    const match = battleOf();
    const player = sitAt(match);
    player.press('confirm');
    expect(player.shots()).toEqual([]);
    const prompt = promptOf(player.cursor, match.view(0), 0);
    expect(prompt).toEqual({ id: 'typed-cell', values: { cell: 'E5' } });
    player.press('confirm');
    expect(player.shots()).toEqual(['E5']);
  });

  test('the arrows go round the edges', () => {
    const player = sitAt(battleOf());
    player.press('up up up up up right confirm');
    expect(player.shots()).toEqual(['F10']);
  });

  test('a pointer fires where it lifts, unless it began or ended off the board', () => {
    const player = sitAt(battleOf());
    player.drag([-1, 3], [2.5, 2.5]);
    player.drag([2.5, 2.5], [11, 3]);
    expect(player.shots()).toEqual([]);
    player.drag([2.5, 2.5], [3.5, 4.5]);
    expect(player.shots()).toEqual(['D5']);
  });

  test('a shot out of turn is refused, and its aim is kept', () => {
    const match = battleOf();
    const player = sitAt(match);
    fire(match, 'A1');
    player.type('c3');
    player.press('confirm');
    expect(player.refusal).toBe('wait-your-turn');
    fire(match, 'A1');
    player.press('confirm');
    expect(player.shots()).toEqual(['A1', 'C3']);
  });
});
