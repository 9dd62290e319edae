import { build, type Rolldown } from 'vite';
import { playRound } from '../src/arena/testing/bots.ts';
import { definition } from '../src/games/rex/index.ts';
import { type Recording, statesOf } from './check-engines.probe.ts';

const SHOTS_PER_TABLE = 500;

/** The shell of JavaScriptCore has no TextEncoder. The seeds here are ASCII. */
const TEXT_ENCODER = `globalThis.TextEncoder ??= class {
  encode(text) { return Uint8Array.from(text, (letter) => letter.charCodeAt(0)); }
};`;

async function record(): Promise<Recording[]> {
  const recordings: Recording[] = [];
  for (const setup of Object.values(definition.presets)) {
    for (let left = SHOTS_PER_TABLE; left > 0;) {
      const seed = `engines-${recordings.length}`;
      const bots = ['regular', 'novice'];
      const { match } = await playRound({ definition, setup, bots, seed, cap: left });
      recordings.push({ setup, seed: match.seed, shots: match.log.map(([, , shot]) => shot) });
      left -= match.log.length;
    }
  }
  return recordings;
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
  const recordings = await record();
  return {
    expression: `(() => {${TEXT_ENCODER}\n${code}\nreturn probe.statesOf(${JSON.stringify(recordings)});})()`,
    expected: statesOf(recordings),
  };
}
