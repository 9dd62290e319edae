// Records a playthrough for each preset or full table that has none. Those that exist are never replaced.
//   node scripts/run.js scripts/record-playthroughs.ts
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { PERSON, replayOf } from '../src/engine/replay.ts';
import { GAME_IDS, loadGame } from '../src/games/catalogue.ts';
import { fingerprintOf, playAtRandom } from '../src/games/testing/random-play.ts';
import { trialsOf } from '../src/games/testing/trials.ts';

for (const id of GAME_IDS) {
  const definition = await loadGame(id);
  const folder = `src/games/${id}/playthroughs`;
  mkdirSync(folder, { recursive: true });
  for (const { name, preset, setup } of await trialsOf(id)) {
    const file = `${folder}/${name}-v${definition.rules.version}.json`;
    if (existsSync(file)) continue;
    const match = playAtRandom(definition, { setup, seed: 'playthrough', steps: 400 });
    const players = Array.from({ length: match.seats }, () => PERSON);
    const replay = { ...replayOf(match, { preset, players }), fingerprint: fingerprintOf(match) };
    writeFileSync(file, `${JSON.stringify(replay)}\n`);
    console.log(file);
  }
}
