// Builds the page, the command with the library, and the library's types into dist/, unless that
// is done already.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import about from '../package.json' with { type: 'json' };
import { buildForNode } from './node-build.js';
import { sourceHash } from './source-hash.js';

const stamp = `dist/built-${sourceHash()}`;
if (existsSync(stamp)) process.exit();

const games = readdirSync('src/games')
  .map((name) => [`games/${name}`, `src/games/${name}/index.ts`])
  .filter(([, file]) => existsSync(file));

rmSync('dist', { recursive: true, force: true });
await build({ logLevel: 'warn' });
await buildForNode(
  {
    octet: 'src/cli/main.ts',
    worker: 'src/terminal/worker.ts',
    'tournament-worker': 'src/terminal/tournament/worker.ts',
    'league-worker': 'src/cli/bots/league-worker.ts',
    'room-worker': 'src/server/room/bot-worker.ts',
    'module-host': 'src/cli/bots/module-host.ts',
    'module-hooks': 'src/cli/bots/module-hooks.ts',
    reaper: 'src/cli/bots/reaper.ts',
    index: 'src/index.ts',
    ...Object.fromEntries(games),
  },
  'dist/node',
  // With its small libraries bundled, the command starts in little more than half the time.
  [...Object.keys(about.devDependencies), 'valibot'],
);
execSync('npx tsc -p tsconfig.types.json', { stdio: 'inherit' });
writeFileSync(stamp, '');
