// Bots in the languages that `npm test` does not need: Python, Java, C and C++.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { BotFolder } from '../../src/cli/testing/bots.ts';
import { GAME_IDS } from '../../src/games/catalogue.ts';

const folder = new BotFolder();
afterAll(() => folder.remove());

const SHORT = { rex: ' --set target=300', blocks: ' --set seconds=20', fifteen: ' --set size=3' };
const RANDOM_PY = `import json, random, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"action": random.choice(message["legal"])}))
`;
const starter = (file) => readFileSync(`src/arena/starters/${file}`, 'utf8');
const forfeitsIn = (ran) =>
  Object.fromEntries(ran.json().map(({ bot, forfeits }) => [bot, forfeits]));

test.concurrent.each(GAME_IDS)('Python plays %s, as a starter and in five lines', async (game) => {
  folder.write({ [`${game}/five.py`]: RANDOM_PY });
  await folder.octet(`bot new ${game} --in python --out ${game}/bot.py`);
  const ran = await folder.octet(
    `league ${game} ${game} --games 1 --ms 20000 --seed a --json${SHORT[game] ?? ''}`,
  );
  expect(forfeitsIn(ran)).toEqual({ 'bot.py': 0, 'five.py': 0 });
});

test('a class in several languages, as its files really come', async () => {
  folder.write({
    // It must not replace the library for its neighbours.
    'class/random.py': RANDOM_PY.replace('random.choice(message["legal"])', 'message["legal"][0]'),
    'class/windows.py': `\uFEFF# Příliš žluťoučký\n${RANDOM_PY}`.replaceAll('\n', '\r\n'),
    'class/functions.py': 'def turn(view, legal):\n    return legal[-1]',
    'class/indent.py': 'def turn(view, legal):\nreturn 1\n',
    'class/Ann/main.py': RANDOM_PY.replace('random.choice', 'tools.pick').replace(
      'random,',
      'tools,',
    ),
    'class/Ann/tools.py': 'def pick(items):\n    return items[0]\n',
    'class/Béla Kovács_123_Bot.java': `\uFEFFpackage homework;\n${starter('Bot.java')}`,
    'class/Cyril/Broken.java': 'public class Broken { void main( }',
    'class/Dana/bot.cpp': `#include "pick.h"\n${starter('bot.cpp').replace('std::rand() % legal.size()', 'pick()')}`,
    'class/Dana/pick.h': 'int pick();\n',
    'class/Dana/pick.cpp': 'int pick() { return 0; }\n',
    'class/Fay/run': `#!/bin/sh\nexec python3 -u -c '${RANDOM_PY}'\n`,
    'jar/Bot.java': starter('Bot.java'),
    'class/Emil/first.c': String.raw`#include <stdio.h>
      #include <string.h>
      int main(void) {
        static char line[99999];
        while (fgets(line, sizeof line, stdin)) {
          char *legal = strstr(line, "\"legal\":[");
          if (legal) printf("{\"action\":%.*s}\n", (int) strcspn(legal + 9, ",]"), legal + 9);
          fflush(stdout);
        }
      }`,
  });
  execFileSync('javac', ['Bot.java'], { cwd: folder.at('jar') });
  execFileSync('jar', ['cfe', '../class/packed.jar', 'Bot', '.'], { cwd: folder.at('jar') });
  const ran = await folder.octet(
    'league battleship class --set players=1 --games 2 --ms 20000 --json',
  );
  expect(forfeitsIn(ran)).toEqual({
    'random.py': 0,
    'windows.py': 0,
    'functions.py': 0,
    'indent.py': 2,
    'main.py': 0,
    'Béla Kovács_123_Bot.java': 0,
    'Broken.java': 2,
    'bot.cpp': 0,
    'first.c': 0,
    run: 0,
    'packed.jar': 0,
  });
  expect(ran.stderr).toMatch(/Broken.java: .*could not be compiled[^]*Broken.java:1: error/);
  expect(ran.stderr).toMatch(/indent.py", line 2[^]*IndentationError/);
});

test('the Java and C++ starters read the views of Blocks, whose actions are objects', async () => {
  for (const language of ['java', 'cpp']) await folder.octet(`bot new blocks --in ${language}`);
  const ran = await folder.octet(
    'arena blocks --preset versus --bots Bot.java,bot.cpp --games 2 --ms 20000 --json',
  );
  expect(ran.json()).toMatchObject([{ games: 2, forfeits: [0, 0] }]);
});

test('a Python bot that does not seed its generator gives the same table again', async () => {
  folder.write({ 'again/a.py': RANDOM_PY, 'again/b.py': RANDOM_PY });
  const table = async (jobs) =>
    (
      await folder.octet(
        `league battleship again --games 4 --seed s --ms 20000 --json --jobs ${jobs}`,
      )
    ).json();
  expect(await table(1)).toEqual(await table(2));
});

test('the manual’s last bot beats the Logician', async () => {
  const manual = readFileSync('docs/first-bot.md', 'utf8');
  const versions = [...manual.matchAll(/^```python\n(import[^]*?)^```/gm)].map(([, code]) => code);
  const wins = [];
  for (const code of versions) {
    folder.write({ 'mine.py': code });
    wins.push(
      (await folder.octet('arena battleship --bots mine.py,logician --ms 20000 --json')).json()[0]
        .wins[0],
    );
  }
  expect(wins).toEqual(
    [...manual.matchAll(/wins (\d+) of 100/g)].map(([, count]) => Number(count)),
  );
  expect(wins.at(-1)).toBeGreaterThan(65);
});
