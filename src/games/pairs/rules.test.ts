import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { cardsInSight, controls, markAt } from './controls.ts';
import { BUILT_IN, pairOf, partnerOf } from './deck.ts';
import { definition } from './index.ts';
import { missedMost } from './review.ts';
import { rules } from './rules.ts';

const { classic, traditional } = definition.presets;
const play = (match, ...cells) => cells.map((cell) => match.act(match.toAct[0], cell)).at(-1);
const partnerAt = ({ state: { cards } }, cell) => cards.indexOf(partnerOf(cards[cell]));
const strangerTo = (match, cell) =>
  range(56).find((other) => other !== cell && other !== partnerAt(match, cell));

describe('classic', () => {
  test('56 cards hold 28 words twice', () => {
    const { cards } = new Match(rules, classic, 'deal').state;
    expect([new Set(cards).size, new Set(cards.map(pairOf)).size]).toEqual([56, 28]);
  });

  test('a first mark shows nothing, and choosing it again takes it back', () => {
    const match = new Match(rules, classic, 'mark');
    play(match, 5);
    expect(match.view(0).events).toEqual([{ n: 1, kind: 'mark', seat: 0, cell: 5 }]);
    play(match, 5);
    expect(match.view(0)).toMatchObject({ marked: undefined, scores: [0, 0], turns: 0, onTurn: 0 });
  });

  test('a miss makes both cards seen, and passes the turn', () => {
    const match = new Match(rules, classic, 'miss');
    const other = strangerTo(match, 0);
    play(match, 0, other);
    expect([match.state.places[0], match.state.places[other], match.toAct]).toEqual([
      'seen',
      'seen',
      [1],
    ]);
  });

  test('a match scores, goes again, and shuffles just the unseen cards', () => {
    for (const seed of range(100)) {
      const match = new Match(rules, classic, `${seed}`);
      const [stays, partner] = [strangerTo(match, 0), partnerAt(match, 0)];
      play(match, 0, stays);
      const before = [...match.state.cards];
      play(match, 0, partner);
      const { cards, places, scores, events } = match.state;
      expect([scores, match.toAct]).toEqual([[0, 1], [1]]);
      expect(events.at(-1).shuffled).toEqual(range(56).filter((cell) => cell !== stays));
      expect([places[0], places[stays], cards[stays]]).toEqual(['unseen', 'seen', before[stays]]);
      expect(cards).not.toEqual(before);
      expect(new Set(cards)).toEqual(new Set(before));
      expect(partnerAt(match, 0)).not.toBe(partner);
    }
  });

  test('when fewer than six would be shuffled, seen cards join them', () => {
    for (const seed of range(100)) {
      const match = new Match(rules, classic, `${seed}`);
      match.state.places.fill('seen');
      const partner = partnerAt(match, 0);
      play(match, 0, partner);
      const { shuffled } = match.state.events.at(-1);
      expect(shuffled).toHaveLength(6);
      expect(range(56).filter((cell) => match.state.places[cell] === 'unseen')).toEqual(shuffled);
      expect(partnerAt(match, 0)).not.toBe(partner);
    }
  });

  test('the first to 20 wins', () => {
    const match = new Match(rules, classic, 'win');
    while (!match.result) play(match, 0, partnerAt(match, 0));
    expect(match.result).toEqual({ ending: 'target', winners: [0], scores: [20, 0] });
  });

  test('the marks start top left and bottom right, and shown cards wait for a key', () => {
    const match = new Match(rules, classic, 'keys');
    let cursor = controls.start();
    const situation = (shownMs) => ({
      setup: classic,
      view: match.view(0),
      onTurn: true,
      people: [0],
      shownMs,
    });
    const press = (shownMs = 0) => {
      const response = controls.handle(
        cursor,
        { kind: 'press', button: 'confirm' },
        situation(shownMs),
      );
      cursor = response.cursor ?? cursor;
      return response.action;
    };
    play(match, press());
    expect(markAt(cursor, match.view(0), classic)).toBe(55);
    play(match, press());
    expect(match.log.map(([, , cell]) => cell)).toEqual([0, 55]);

    play(match, 1, strangerTo(match, 1));
    expect(press(1999)).toBeUndefined();
    expect(cardsInSight(cursor, situation(60_000)).seat).toBe(1);
    expect(press(2000)).toBeUndefined();
    expect(cardsInSight(cursor, situation(2000))).toBeUndefined();
    expect(press()).toBe(0);
  });
});

describe('traditional', () => {
  test('a card shows as it is turned, and cannot be turned twice', () => {
    const match = new Match(rules, traditional, 'turn');
    play(match, 3);
    expect(match.view(1).events[0].card).toBe(match.state.cards[3]);
    expect(play(match, 3)).toEqual({ id: 'already-turned' });
  });

  test('pairs leave the table, and the most pairs win', () => {
    const match = new Match(rules, { ...traditional, players: 3 }, 'clear');
    play(match, 0, strangerTo(match, 0), 0, partnerAt(match, 0));
    expect(play(match, 0)).toEqual({ id: 'no-card' });
    for (const cell of range(24))
      if (match.state.places[cell] !== 'empty') play(match, cell, partnerAt(match, cell));
    expect(match.result).toEqual({ ending: 'cleared', winners: [1], scores: [0, 12, 0] });
  });

  test('ten rounds with no new card and no point end the game, unless one plays alone', () => {
    const turnsTaken = [2, 3, 1].map((players) => {
      const match = new Match(rules, { ...traditional, players }, 'idle');
      while (!match.result && match.state.turns < 99) play(match, 0, strangerTo(match, 0));
      return match.state.turns;
    });
    expect(turnsTaken).toEqual([21, 31, 99]);
  });

  test('a board of odd size has an empty middle', () => {
    const { places } = new Match(rules, { ...traditional, width: 5, height: 3 }, 'odd').state;
    expect([places.indexOf('empty'), places.lastIndexOf('empty')]).toEqual([7, 7]);
  });

  test('a pair counts as missed only when its other card had been seen', () => {
    const events = [
      [0, 2],
      [1, 4],
      [1, 2],
      [6, 3],
      [5, 0],
    ].map((cards) => ({ kind: 'miss', seat: 0, cards }));
    expect(missedMost({ events })).toEqual([
      { card: 0, misses: 2 },
      { card: 4, misses: 1 },
    ]);
  });
});

describe('decks', () => {
  const deck = { name: 'Numbers', pairs: range(20).map((n) => [`${n}`, `${n}.`]) };

  test('a match takes only as much of an own deck as its board needs', () => {
    expect(
      definition.newGame?.narrow({ ...traditional, deck }, seeded('')).deck.pairs,
    ).toHaveLength(12);
    expect(() => new Match(rules, { ...classic, deck }, '')).toThrow(
      'deck-too-small {"count":20,"needed":28}',
    );
  });

  test.each(Object.entries(BUILT_IN))(
    'the catalogue has every one of the %s, once',
    async (id, count) => {
      const names = (await loadMessages('pairs')).text(id).split(/\s+/);
      expect([names.length, new Set(names).size]).toEqual([count, count]);
    },
  );
});

test("a gamepad's Back button turns no card", () => {
  const match = new Match(definition.rules, definition.presets.traditional, 'pad');
  const situation = { setup: match.setup, view: match.view(0), onTurn: true, people: [0] };
  const actionOf = (button) =>
    controls.handle(controls.start(), { kind: 'press', button }, situation).action;
  expect(['cancel', 'confirm'].map(actionOf)).toEqual([undefined, 0]);
});
