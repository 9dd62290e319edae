import { build, type Rolldown } from 'vite';
import { Match } from '../src/engine/match.ts';
import { seeded } from '../src/engine/seed.ts';
import { botModule } from '../src/games/rex/bots.ts';
import { definition } from '../src/games/rex/index.ts';
import { type Recording, statesOf } from './check-engines.probe.ts';

const SHOTS_PER_TABLE = 500;

/** The shell of JavaScriptCore has no TextEncoder. The seeds here are ASCII. */
const TEXT_ENCODER = `globalThis.TextEncoder ??= class {
  encode(text) { return Uint8Array.from(text, (letter) => letter.charCodeAt(0)); }
};`;

function record(): Recording[] {
  return Object.values(definition.presets).flatMap((setup) => {
    const recordings: Recording[] = [];
    for (let left = SHOTS_PER_TABLE; left > 0;) {
      const seed = `engines/${recordings.length}`;
      const match = new Match(definition.rules, setup, seed);
      const bots = ['regular', 'novice'].map((id, seat) =>
        botModule.bots[id]!.join({ setup, seat, rng: seeded(`${seed}/${id}`) }),
      );
      for (; left > 0 && !match.result; left--) {
        const seat = match.toAct[0]!;
        match.act(seat, bots[seat]!(match.view(seat), match.state));
      }
      recordings.push({ setup, seed, shots: match.log.map(([, , shot]) => shot) });
    }
    return recordings;
  });
}

/** A thousand shots of Rex: an expression that plays them in any engine, and what Node makes of them. */
export async function trial(): Promise<{ expression: string; expected: string[] }> {
  const lib = {
    entry: 'scripts/check-engines.probe.ts',
    name: 'probe',
    formats: ['iife' as const],
  };
  const built = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
  const { code } = (built as Rolldown.RolldownOutput[])[0]!.output[0];
  const recordings = record();
  return {
    expression: `(() => {${TEXT_ENCODER}\n${code}\nreturn probe.statesOf(${JSON.stringify(recordings)});})()`,
    expected: statesOf(recordings),
  };
}
