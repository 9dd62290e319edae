// Installs Octet into an empty folder, plays a move on its page, and runs the manual's examples:
//   node scripts/check-install.js SOURCE
// The source is a git URL or the absolute path of a packed package. This needs the registry, so
// `npm test` leaves it out.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from './find-browser.js';

const OCTET = 'node_modules/.bin/octet';

const LIBRARY_USE = `
import { Match } from 'octet-games';
import { allJumps, definition } from 'octet-games/games/pegs';
const match = new Match(definition.rules, definition.presets['classic'], 'seed');
console.log(String(allJumps(match.view(0)).length));
`;

const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function playAMove(folder) {
  const server = spawn(path.join(folder, OCTET), ['--port', '0', '--no-open']);
  const browser = await chromium.launch(launchOptions());
  try {
    const [line] = await once(createInterface(server.stdout), 'line');
    const page = await browser.newPage({ locale: 'en-GB' });
    await page.goto(/http:\S+/.exec(line)[0]);
    await page.getByRole('link', { name: 'Play: Fifteen' }).click();
    await page.locator('.tile[data-slides]').first().click();
    await expect(page.locator('[data-figure=moves] dd')).not.toHaveText('0');
  } finally {
    await browser.close();
    server.kill();
  }
}

function useTheLibrary(folder) {
  for (const file of ['use.mjs', 'use.mts']) writeFileSync(path.join(folder, file), LIBRARY_USE);
  assert.equal(run(folder, process.execPath, 'use.mjs'), '4\n');
  run(
    folder,
    path.resolve('node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'use.mts',
  );
}

function runTheExamples(folder) {
  const manual = readFileSync('docs/extending.md', 'utf8');
  for (const [, code, file] of manual.matchAll(/^```js\n(\/\/ (\S+)\n[^]*?)^```/gm)) {
    writeFileSync(path.join(folder, file), code);
  }
  const words = /^octet (arena .*)/m.exec(manual)[1].split(' ');
  const standings = run(folder, path.join(folder, OCTET), ...words, '--json');
  assert.ok(JSON.parse(standings).mean < 20, standings);
  assert.equal(run(folder, process.execPath, 'matches.mjs'), 'taken\n');
}

const source = process.argv[2];
assert.ok(source, 'Name a git URL or a packed package.');
const folder = mkdtempSync(path.join(tmpdir(), 'octet-install-'));
try {
  writeFileSync(path.join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  await playAMove(folder);
  useTheLibrary(folder);
  runTheExamples(folder);
  console.log(`Installed from ${source}: the page plays, the types hold and the examples run.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
