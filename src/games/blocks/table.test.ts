import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { packer } from '../../engine/packer.ts';
import { below, pick } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';
import { arena, protocol, room } from './arena.ts';
import { definition } from './index.ts';
import { online } from './online.ts';
import { GARBAGE_COLOUR } from './stack.ts';

const { party, sprint, ultra, versus } = definition.presets;
const { codec, prediction } = online;
const overWire = (value) => packer.unpack(packer.pack(value));
const wellsOf = (match) => match.view('spectator').wells;
const targetsOf = (match) => wellsOf(match).map(({ target }) => target);

function opened(setup) {
  const match = new Match(definition.rules, online.adaptSetup(setup), 'table');
  match.act(0, online.opening);
  return match;
}

function topOut(match, seat) {
  while (match.toAct.includes(seat)) match.act(seat, 'drop');
}

/** Sends an attack from a seat, and returns the seats to which garbage is on its way. */
function victimsOf(match, seat) {
  const { sides } = match.state;
  sides[seat].outbox.push(2);
  match.advanceTo(Math.ceil(match.nextTickAt));
  return sides.filter(({ transit }) => transit.splice(0).length > 0).map((side) => side.seat);
}

test.each([1, 2, 3, 8])('the opening starts the clock for %i', (count) => {
  const match = opened(arena.seat(party, count));
  match.advanceTo(1000);
  expect(wellsOf(match).map(({ ticks }) => ticks > 55)).toEqual(range(count).map(() => true));
});

test('garbage goes round the table, until a player chooses another target', () => {
  const match = opened(party);
  expect([targetsOf(match), victimsOf(match, 3)]).toEqual([[1, 2, 3, 0], [0]]);
  match.act(3, { target: 1 });
  expect(victimsOf(match, 3)).toEqual([1]);
  for (const target of [3, 4]) expect(match.act(3, { target })).toEqual({ id: 'not-a-target' });
  expect(opened(versus).act(0, { target: 1 })).toEqual({ id: 'not-in-these-rules' });
});

test('a well that is out stands still, and targets move on from it', () => {
  const match = opened(party);
  topOut(match, 1);
  expect([match.toAct, targetsOf(match)]).toEqual([
    [0, 2, 3],
    [2, undefined, 3, 0],
  ]);
  expect(match.view(0).events.at(-1)).toMatchObject({ kind: 'out', seat: 1 });
  expect(match.act(2, { target: 1 })).toBeUndefined();
  expect([victimsOf(match, 2), wellsOf(match)[1].ticks]).toEqual([[3], 0]);
  const shown = protocol.view({ view: match.view(0), seat: 0, setup: match.setup });
  expect([shown.target, shown.others.map(({ seat }) => seat)]).toEqual([2, [2, 3]]);
});

test('the last one standing wins, and the others rank by how long they lasted', () => {
  const match = opened(party);
  for (const seat of [2, 0, 3]) {
    match.advanceTo(match.time + 100);
    topOut(match, seat);
  }
  const meritOf = (seat) => room.merit(match.view('spectator'), seat);
  expect(match.result.winners).toEqual([1]);
  expect(range(4).sort((one, other) => meritOf(other) - meritOf(one))).toEqual([1, 3, 0, 2]);
});

test('when the last wells fill in one tick, their points decide', () => {
  const match = opened({ ...party, height: 4, firstLevel: 15 });
  topOut(match, 0);
  [900, 1, 5, 2].forEach((score, seat) => (wellsOf(match)[seat].score = score));
  match.advanceTo(60_000);
  expect([match.result.winners, wellsOf(match)[2].ending]).toEqual([[2], expect.any(String)]);
});

test('when time is up, the points of those still standing decide', () => {
  const match = opened({ ...party, seconds: 1 });
  topOut(match, 0);
  match.act(2, 'drop');
  match.advanceTo(2000);
  expect(match.result).toMatchObject({ ending: 'time', winners: [2] });
});

test('the flood comes to every well in growing waves, and a part foresees it', () => {
  const match = opened({ ...party, floodSeconds: 1, garbageMs: 0, height: 40 });
  const part = overWire(prediction.partOf(match.state, 2, 0));
  match.advanceTo(1010);
  range(60).forEach(() => prediction.tick(part));
  expect([match.act(2, 'drop'), prediction.act(part, 'drop')]).toEqual([undefined, undefined]);
  expect(part.well).toEqual(wellsOf(match)[2]);
  expect(part.well.stack.colours[0] || part.well.stack.colours[1]).toBe(GARBAGE_COLOUR);
  match.advanceTo(26_000);
  expect(wellsOf(match)[0].incoming.map(({ rows }) => rows)).toEqual([1, 1, 1, 1, 2]);
});

test('among eight, a part that runs ahead agrees with the server, and views survive the wire', () => {
  for (const seed of range(2)) {
    const rng = seeded(`${seed}`);
    const match = opened({ ...arena.seat(party, 8), garbageMs: 0 });
    while (!match.result) {
      const seat = pick(rng, match.toAct);
      const part = overWire(prediction.partOf(match.state, seat, 1000));
      for (const other of [...match.toAct, ...match.toAct]) {
        if (!match.toAct.includes(other)) continue;
        const aim = { target: (other + 1 + below(rng, 7)) % 8 };
        const action = pick(rng, [aim, 'drop', 'receive', pick(rng, match.legal(other))]);
        if (other !== seat && below(rng, 20) === 0) match.state.sides[other].outbox.push(1);
        // A client takes in only the attacks that it has heard of.
        if (other === seat && action === 'receive' && !prediction.autoAction(part)) continue;
        const refusal = match.act(other, action);
        if (other === seat) expect(prediction.act(part, action)).toEqual(refusal);
      }
      if (!match.result) prediction.tick(part);
      match.advanceTo(Math.ceil(match.nextTickAt));
      const { events: _events, ...view } = match.view(seat);
      const received = codec.read(overWire(codec.write(view)));
      deepStrictEqual(received, view);
      if (!match.result)
        expect(prediction.join(received, part).wells[seat]).toEqual(view.wells[seat]);
    }
    const { events: _events, ...view } = match.view(0);
    expect(packer.pack(codec.write(view)).length).toBeLessThan(1800);
  }
});

test('a sprint is raced in seconds towards its rows, and Ultra in points', () => {
  const [fast, rich] = [sprint, ultra].map((setup) => {
    const match = opened(room.race.solo(setup));
    Object.assign(wellsOf(match)[0], { lines: 10, score: 700 });
    const now = { view: match.view(0), seat: 0, setup };
    return [room.race.scale(setup).unit, room.race.score(now, 61_237), room.race.progress(now)];
  });
  expect([fast, rich]).toEqual([
    ['seconds', 61.24, 0.25],
    ['points', 700, undefined],
  ]);
});
