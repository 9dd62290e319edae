import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAME_IDS, loadGame } from '../../src/games/catalogue.ts';
import { choosePreset } from '../../src/play/choice.ts';
import { inBrowser, openGame } from '../browser.ts';
import type { Finding, Suite } from '../report.ts';

/** With ordinary gzip, as any static host would send them. */
function weightOf(paths: Iterable<string>): Pick<Finding, 'value' | 'unit' | 'note'> {
  const files = [...paths].map((path) => `dist/web/${path.replace(/^\/$/, 'index.html')}`);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  return { value: bytes / 1000, unit: 'kB', note: `${bytes} bytes in ${files.length} files` };
}

/** What a first visit fetches to play: the launcher, the game, its sound and any opponent. */
async function filesFetched(game: string): Promise<Set<string>> {
  const paths = new Set<string>();
  const hasOpponent = choosePreset(await loadGame(game)).players.length > 1;
  await inBrowser(
    async (page) => {
      await page.goto('/');
      await openGame(page, game);
      do {
        for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
        await page.waitForTimeout(1000);
      } while (hasOpponent && page.workers().length === 0);
      await page.waitForTimeout(1500);
    },
    (path) => paths.add(path),
  );
  return paths;
}

export const run: Suite = async (report) => {
  for (const game of GAME_IDS) {
    report({ name: `launcher and ${game}`, ...weightOf(await filesFetched(game)), atMost: 100 });
  }
  const everything = readdirSync('dist/web', { recursive: true, encoding: 'utf8' });
  report({
    name: 'all that is stored for offline play',
    ...weightOf(everything.filter((path) => /\.(html|js|css|svg)$/.test(path))),
  });
};
