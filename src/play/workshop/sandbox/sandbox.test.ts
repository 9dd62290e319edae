import { describe, expect, test } from 'vitest';
import { loadContest, seated } from '../../../arena/contest.ts';
import { protocolPlayer } from '../../../arena/protocol.ts';
import { playGame } from '../../../arena/referee.ts';
import { programOf, starterOf } from '../../../arena/starters.ts';
import { GAME_IDS } from '../../../games/catalogue.ts';
import { inThisThread, programIn } from '../testing/threads.ts';
import { Sandbox } from './sandbox.ts';

const TURN = { type: 'turn', view: { word: 'kettő' }, legal: [1, 2, 3], ms: 1000 };

async function play(sandbox, seed = 7) {
  sandbox.send({ type: 'start', seed });
  const answer = await sandbox.ask(TURN).catch((fault) => fault);
  return Object.assign(answer, { log: sandbox.takeLog() });
}

const open = (language, code) => new Sandbox(programIn(language, code), inThisThread);
const javascript = (code) => play(open('javascript', code));
const python = (code) => play(open('python', code));

describe('JavaScript', () => {
  test('answers with remarks and a log, also from a default object', async () => {
    const answer = await javascript(`export default {
      start({ seed }) { this.seed = seed; },
      async turn(view, legal) {
        console.log(view, new Set(legal));
        return { action: this.seed, say: view.word, marks: { 4: 0.5 } };
      } }`);
    const log = '{"word":"kettő"} [1,2,3]\n';
    expect(answer).toEqual({ action: 7, say: 'kettő', marks: { 4: 0.5 }, log });
  });

  test('sees nothing of its host', async () => {
    const { action } = await javascript(`const outer = console.log.constructor('return this')();
      export const turn = () =>
        ['fetch', 'indexedDB', 'caches', 'postMessage', 'process', 'std'].filter((name) => name in outer);`);
    expect(action).toEqual([]);
  });

  test.each([
    ['export function turn() {\n  return missing;\n}', 'bot-threw', [2]],
    ['\n\nexport function turn( {', 'bot-threw', [3]],
    ['export const turn = () => turn() + 1;', 'bot-threw', expect.anything()],
    ["import fs from 'node:fs';", 'fault-import', []],
    ["process.stdin.on('data', () => {});", 'fault-stdin', [1]],
    ['export default { join() {} };', 'fault-join', []],
    ['function turn() {}', 'fault-no-turn', []],
    ['export const turn = () => new Promise(() => {});', 'fault-unanswered', []],
    ['const all = []; for (;;) all.push(new Uint8Array(1e7));', 'bot-out-of-memory', [1]],
    ["export const turn = () => console.log('x'.repeat(2e6));", 'bot-flooded', []],
  ])('%j is explained', async (code, id, lines) => {
    expect(await javascript(code)).toMatchObject({ id, lines });
  });
});

describe('Python', () => {
  test('answers with remarks and a log, also as a whole program', async () => {
    const code = `import sys
def start(message):
    print(message["seed"], file=sys.stderr, flush=True)
def turn(view, legal):
    print(view["word"])
    return {"action": (1, 2), "say": view["word"], "marks": {4: 0.5, 5: float("inf")}}`;
    const answer = { action: [1, 2], say: 'kettő', marks: { 4: 0.5 }, log: '7\nkettő\n' };
    expect(await python(programOf('python', code))).toEqual(answer);
  });

  test('has the usual parts of the library, and room to recurse', async () => {
    const answer = await python(`import math, random
from collections import Counter, defaultdict, deque
from functools import lru_cache
from itertools import combinations, permutations, product
def depth(n):
    return n and 1 + depth(n - 1)
def turn(view, legal):
    random.shuffle(legal)
    queue, lists = deque([1]), defaultdict(list)
    queue.append(2)
    lists["a"].append(queue.popleft())
    while queue:
        lists["a"].append(queue.pop())
    return [sorted(legal), len(random.sample(legal, 2)), random.choices("ab", [0, 1], k=2),
        list(lists.items()), Counter("abb").most_common(1), math.dist((0, 0), (3, 4)),
        [len(list(each)) for each in (combinations(legal, 2), permutations(legal), product(legal, repeat=2))],
        sorted(["bb", "c", "aa", "a"], key=len, reverse=True), lru_cache(None)(depth)(900)]`);
    expect(answer.action ?? answer).toEqual(
      JSON.parse(`[[1,2,3], 2, ["b","b"], [["a",[1,2]]], [["b",2]], 5, [3,6,9],
        ["bb","aa","c","a"], 900]`),
    );
  });

  test.each(['import js; js.fetch', 'import js; js.globalThis.eval', 'open("package.json")'])(
    '%j finds nothing',
    async (code) => {
      const { values } = await python(code);
      expect(values.error).toMatch(/no attribute|OSError/);
    },
  );

  test.each([
    ['def a():\n  1 / 0\ndef turn(view, legal):\n  a()', 'bot-threw', [2, 4]],
    ['\n\ndef turn(:', 'bot-threw', [3]],
    ['def turn(view, legal):\n  turn(view, legal)', 'bot-threw', expect.anything()],
    ['def turn(view, legal):\n  return {1}', 'bot-threw', []],
    ['import numpy', 'fault-import', [1]],
    ['import sys\nfor line in sys.stdin:\n  pass', 'fault-stdin', [2]],
    ['while True:\n  input()', 'fault-stdin', [2]],
    ['turn = 1', 'fault-no-turn', []],
    ['all = []\nwhile True:\n  all.append(bytes(10**7))', 'bot-out-of-memory', [3]],
  ])('%j is explained', async (code, id, lines) => {
    expect(await python(code)).toMatchObject({ id, lines });
  });
});

test.each([
  ['javascript', 'export const turn = () => Math.random();'],
  ['python', 'import random\ndef turn(view, legal):\n  return random.random()'],
])('%s draws its random numbers from the seed', async (language, code) => {
  const sandbox = open(language, code);
  const drawn = [await play(sandbox, 1), await play(sandbox, 2), await play(sandbox, 1)];
  expect(drawn[0]).toEqual(drawn[2]);
  expect(drawn[0]).not.toEqual(drawn[1]);
});

test('the game after a failure starts the bot anew', async () => {
  const code = `let games = 0;
    export function start({ seed }) { games++; if (seed === 1) throw new Error('no'); }
    export const turn = () => games;`;
  const sandbox = open('javascript', code);
  expect((await play(sandbox, 1)).values.error).toBe('Error: no');
  expect([(await play(sandbox)).action, (await play(sandbox)).action]).toEqual([1, 2]);
});

describe.each(['python', 'javascript'])('the starter in %s', (language) => {
  test.each(GAME_IDS)('plays %s', async (game) => {
    const loaded = seated(await loadContest({ game, seed: 'starter' }), 1);
    const contest = { ...loaded, arena: { ...loaded.arena, cap: () => 60 } };
    const player = protocolPlayer(contest, open(language, await starterOf(game, language)), 60_000);
    const { forfeit, match } = await playGame(contest, 0, [player]);
    expect([forfeit, match.log.length > 0]).toEqual([undefined, true]);
  });
});
