import { deepStrictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { playRound } from '../arena/testing/bots.ts';
import { range } from '../engine/grid.ts';
import { Match } from '../engine/match.ts';
import { pick, shuffle } from '../engine/random.ts';
import { parseReplay } from '../engine/replay-file.ts';
import { PERSON, replayOf, restore } from '../engine/replay.ts';
import { fieldOf } from '../engine/schema.ts';
import { seeded } from '../engine/seed.ts';
import { loadMessages } from '../i18n/messages.ts';
import { GAME_IDS, loadGame } from './catalogue.ts';
import { loadBots } from './load-bots.ts';
import { fingerprintOf, playAtRandom } from './testing/random-play.ts';
import { trialsOf } from './testing/trials.ts';

const disguises = import.meta.glob('./*/testing/disguise.ts', { import: 'disguise', eager: true });
const playthroughs = import.meta.glob('./*/playthroughs/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const games = await Promise.all(
  GAME_IDS.map(async (id) => {
    const definition = await loadGame(id);
    return {
      id,
      definition,
      trials: await trialsOf(id),
      botModule: definition.bots ? await loadBots(id) : { bots: {} },
      messages: await loadMessages(id),
      disguise: disguises[`./${id}/testing/disguise.ts`],
    };
  }),
);

const SEEDS = ['a', 'b', 'c', 'd'];
const STEPS = 150;

/** Well-formed actions that `legal` never lists, and that the rules often refuse. */
const ODD_ACTIONS = {
  fifteen: ['stop', 35],
  pairs: [55],
  pegs: ['a1-a3', 'd4-d4', 'c3-e5'],
  rex: [
    { x: 0, y: 0, strength: 50 },
    { x: 1, y: 1, strength: 0 },
    { x: 2_000_000, y: 1, strength: 50 },
  ],
  battleship: [
    'shuffle',
    101,
    [],
    [5, 4, 3, 3, 2].map((length) => ({ x: 0, y: 0, length, upright: true })),
  ],
  blocks: ['start', 'receive', { slide: -6 }, { sink: 20 }, { column: 9, turn: 0 }],
  caves: ['k'],
};

describe.each(games)('$id', ({ id, definition, trials, botModule, messages, disguise }) => {
  const { rules, presets, controls } = definition;

  describe.each(trials)('$name', ({ name, preset, setup }) => {
    const play = (seed, act?) => playAtRandom(definition, { setup, seed, steps: STEPS }, act);

    test('random play gives a replay that leads to the same state', () => {
      for (const seed of SEEDS) {
        const match = play(seed);
        const players = range(match.seats).map(() => PERSON);
        const again = restore(
          rules,
          parseReplay(JSON.stringify(replayOf(match, { preset, players }))),
        );
        expect(match.log.length).toBeGreaterThan(0);
        // Node's own comparison is much the quicker on large typed arrays.
        deepStrictEqual(again.state, match.state);
        expect(again.time).toBe(match.time);
      }
    });

    test('travelling back and forth reaches the states that play did', () => {
      const script = [...play('travel').log];
      const stops = [0.9, 0.1, 0.6, 0.99, 0, 0.5].map(
        (part) => 1 + Math.floor(part * script.length),
      );
      const moments = new Map();
      const match = play('travel', (live, seat, action) => {
        if (!live.act(seat, action) && stops.includes(live.log.length))
          moments.set(live.log.length, [live.time, structuredClone(live.state)]);
      });
      for (const count of stops) {
        const [time, state] = moments.get(count);
        match.travel(script, count, time);
        deepStrictEqual(match.state, state);
        expect([match.log.length, match.time]).toEqual([count, time]);
      }
    });

    test('every action that it lists as legal is accepted', () => {
      const refused = [];
      const rng = seeded('legal');
      play('legal', (match, seat, action) => {
        // A copy of the state is slow in Caves, and a shot is slow in Rex.
        for (const each of shuffle(rng, match.legal(seat)).slice(0, 3)) {
          const isWellFormed = v.is(rules.action, each);
          if (!isWellFormed || rules.act(structuredClone(match.state), seat, each, seeded('probe')))
            refused.push(each);
        }
        if (match.act(seat, action)) refused.push(action);
      });
      expect(refused).toEqual([]);
    });

    test('a refusal has a message, and changes neither state nor generator', () => {
      // What is legal at another moment, or in another preset, is often illegal now.
      const guesses = Object.values(presets).flatMap((other) => {
        const actions = [];
        playAtRandom(
          definition,
          { setup: other, seed: 'guesses', steps: 20 },
          (match, seat, action) => {
            actions.push(action);
            match.act(seat, action);
          },
        );
        return actions;
      });
      guesses.push(...(ODD_ACTIONS[id] ?? []));
      const faults = [];
      const dice = seeded('dice');
      play('refusals', (match, seat, action) => {
        for (const guess of [pick(dice, guesses), pick(dice, ODD_ACTIONS[id] ?? guesses)]) {
          const [state, rng] = [structuredClone(match.state), seeded('probe')];
          const refusal = rules.act(state, seat, guess, rng);
          const isHarmless = () => rng.drawn === 0 && isDeepStrictEqual(state, match.state);
          if (refusal && !(isHarmless() && messages.find(refusal.id))) faults.push(refusal);
        }
        match.act(seat, action);
      });
      expect(faults).toEqual([]);
    });

    test('malformed actions and wrong seats are refused', () => {
      const match = new Match(rules, setup, 'malformed');
      const before = structuredClone(match.state);
      const [seat] = match.toAct;
      for (const junk of [undefined, Number.NaN, -1e9, 0.5, 'junk', [[]], { junk: 1 }]) {
        expect(match.act(seat, junk)).toEqual({ id: 'malformed-action' });
      }
      const action = match.legal(seat)[0];
      for (const stranger of [-1, 0.5, match.seats])
        expect(match.act(stranger, action)).toEqual({ id: 'out-of-turn' });
      expect(match.state).toEqual(before);
      fc.assert(fc.property(fc.jsonValue(), (anything) => void match.act(seat, anything)));
    });

    test('a view does not change when only secrets do', () => {
      expect(disguise !== undefined).toBe(definition.secrets !== undefined);
      let isDisguised = false;
      const rng = seeded('disguise');
      play('secrets', (match, seat, action) => {
        for (const viewer of disguise ? [...range(match.seats), 'spectator'] : []) {
          const state = structuredClone(match.state);
          disguise(state, viewer, rng);
          isDisguised ||= !isDeepStrictEqual(state, match.state);
          expect(JSON.stringify(rules.view(state, viewer))).toBe(
            JSON.stringify(match.view(viewer)),
          );
        }
        match.act(seat, action);
      });
      expect(isDisguised).toBe(definition.secrets !== undefined);
    });

    test('its stored playthroughs still give what they recorded', () => {
      const files = Object.keys(playthroughs).filter((file) =>
        file.startsWith(`./${id}/playthroughs/${name}-v`),
      );
      expect(files).not.toEqual([]);
      for (const file of files) {
        const match = restore(rules, parseReplay(playthroughs[file]));
        expect(fingerprintOf(match)).toBe(JSON.parse(playthroughs[file]).fingerprint);
      }
    });

    test('has its texts, and a label for each option', () => {
      const options = (definition.newGame?.options(setup) ?? []).filter((option) =>
        fieldOf(rules.setup, option),
      );
      const view = new Match(rules, setup, 'texts').view(0);
      const figures = definition.display.figures({ setup, view, shownMs: 0, elapsedMs: 0 });
      const ids = [
        ...figures
          .filter(({ seat }) => seat === undefined)
          .map((figure) => `figure-${figure.name}`),
        `preset-${preset}`,
        `preset-${preset}.about`,
        ...options.map((option) => `option-${option}`),
      ];
      expect(ids.filter((each) => !messages.find(each))).toEqual([]);
    });
  });

  test('has a classic preset, and texts for its rules, keys and computers', () => {
    const buttons = Object.values(controls.layouts).flatMap((keySets) =>
      keySets.flatMap(Object.keys),
    );
    const ids = [
      `game-${id}`,
      `game-${id}.about`,
      'goal',
      'how-to-play',
      'tip-1',
      'tip-2',
      'preset-classic',
      ...buttons.map((button) => `button-${button}`),
      ...(definition.bots?.ids ?? []).flatMap((bot) => [`bot-${bot}`, `bot-${bot}.about`]),
      ...Object.keys(definition.prefs?.defaults ?? {})
        .filter((name) => fieldOf(definition.prefs.schema, name))
        .map((name) => `option-${name}`),
    ];
    expect(rules.id).toBe(id);
    // Links and share codes take nothing else for an id.
    expect(id).toMatch(/^[a-z]+$/);
    expect(presets).toHaveProperty('classic');
    expect(ids.filter((each) => !messages.find(each))).toEqual([]);
  });

  test('binds no key twice in a layout', () => {
    for (const keySets of Object.values(controls.layouts)) {
      const codes = keySets.flatMap((keys) => Object.values(keys).flat());
      expect(codes).toEqual([...new Set(codes)]);
    }
  });

  test('offers only computers that exist, and says which of them cheat', () => {
    const cheats = Object.keys(botModule.bots).filter((bot) => botModule.bots[bot].cheats);
    expect(Object.keys(botModule.bots)).toEqual(
      expect.arrayContaining([...(definition.bots?.ids ?? [])]),
    );
    expect(definition.bots?.cheats ?? []).toEqual(cheats);
    expect(definition.bots?.hints !== undefined).toBe(botModule.hint !== undefined);
  });

  test.each(definition.bots?.ids ?? [])('%s makes only legal moves', async (bot) => {
    const [setup] = Object.values(presets);
    const bots = range(rules.seats(setup)).map(() => botModule.bots[bot]);
    const { match } = await playRound({ definition, setup, bots, seed: 'legal', cap: 40 });
    expect(match.log.length).toBeGreaterThan(0);
  });
});
