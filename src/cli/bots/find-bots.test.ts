import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BotFolder } from '../testing/bots.ts';
import { findBots } from './find-bots.ts';

const TURN = 'def turn(view, legal):\n    pass\n';

test.each([
  [
    'a module that is imported',
    { 'a/bot.py': 'import os, brain', 'a/brain.py': TURN },
    ['a/bot.py'],
  ],
  ['a classmate’s bot that is imported', { 'a.py': 'import b', 'b.py': TURN }, ['a.py', 'b.py']],
  [
    'a file named after a library',
    { 'a/bot.py': 'import random', 'a/random.py': TURN },
    ['a/bot.py', 'a/random.py'],
  ],
  [
    'a class that is used',
    { 'Bot.java': 'void main() { new Board(); }', 'Board.java': '' },
    ['Bot.java'],
  ],
  [
    'a broken file whose name occurs in another',
    { 'a.cpp': '// My bot\nint main()', 'bot.cpp': 'int' },
    ['a.cpp', 'bot.cpp'],
  ],
  [
    'a program beside its source',
    { 'a/bot.c': 'int main()', 'a/bot': '\x7fELF', 'a/a.out': '\x7fELF' },
    ['a/bot.c'],
  ],
  ['files that are only marked as executable', { 'notes.txt': 'Hello', run: '#!/bin/sh' }, ['run']],
])('%s', async (_, files, expected) => {
  const folder = new BotFolder().write(files);
  onTestFinished(() => folder.remove());
  const { sources } = await findBots(folder.path);
  const found = sources.map(({ file, helpers }) =>
    [path.relative(folder.path, file), ...helpers].join(),
  );
  expect(found).toEqual(expected);
});
