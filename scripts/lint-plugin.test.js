import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FAULTY = {
  'engine/up.ts': "export * from '../games/catalogue.ts';",
  'play/up.ts': "import '../web/device.ts';",
  'server/aside.ts': "import '../play/table.ts';",
  'web/aside.ts': "await import('../terminal/screen.ts');",
  'play/helper.ts': "import './testing/device.ts';",
  'web/node.ts': "import 'node:fs';",
  'web/branch.ts': "import './games/snake/board.tsx';",
  'games/snake/other.ts': "import '../pegs/rules.ts';",
  'web/games/snake/other.ts': "import '../../../games/pegs/rules.ts';",
  'games/rex/sine.ts': 'export const a = Math.sin(1);',
  'games/rex/chance.ts': 'export const a = Math.random();',
  'games/rex/hidden.ts': 'export const { hypot } = Math;',
  'games/rex/power.ts': 'export const a = 2 ** 0.5;',
  'engine/date.ts': 'export const a = Date.now();',
  'games/rex/loose.ts': 'export const a: any = 1;',
};

const SOUND = {
  'cli/down.ts': "import '../engine/match.ts';\nimport 'node:fs';",
  'games/catalogue.ts': "import './snake/index.ts';",
  'web/games/snake/own.ts': "import '../../../games/snake/rules.ts';",
  'games/rex/root.ts': 'export const a = Math.sqrt(2);',
  'games/rex/controls.ts': 'export const a = Math.atan2(1, 2);',
  'games/rex/bots/aim.ts': 'export const a = Math.cos(1);',
};

test('the linter refuses each forbidden import and each inexact rule, and nothing else', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'octet-lint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, code] of Object.entries({ ...FAULTY, ...SOUND })) {
    mkdirSync(path.dirname(path.join(folder, 'src', file)), { recursive: true });
    writeFileSync(path.join(folder, 'src', file), code);
  }
  const [linter, config] = ['node_modules/oxlint/bin/oxlint', '.oxlintrc.json'].map((file) =>
    path.resolve(file),
  );
  const { stdout } = spawnSync(process.execPath, [linter, '-c', config, '-f', 'json', 'src'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) =>
    filename.replace('src/', ''),
  );
  expect(new Set(refused)).toEqual(new Set(Object.keys(FAULTY)));
});
