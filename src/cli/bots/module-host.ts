// The program that runs a JavaScript module as a bot. Its arguments are the file, game and preset.
import { register } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { deserialize } from 'node:v8';
import { loadContest } from '../../arena/contest.ts';
import { type StartMessage, startMessage, turnMessage } from '../../arena/protocol.ts';
import type { FairBot } from '../../engine/bot.ts';
import type { GameTypes, Result } from '../../engine/game.ts';
import { Problem } from '../../engine/message.ts';
import type { Seating } from '../../engine/player.ts';
import { fraction } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';

export type HostMessage =
  | { type: 'start'; seating: Seating }
  | { type: 'turn'; view: GameTypes['view']; ms: number }
  | { type: 'end'; result: Result };

/** A module has either the protocol's functions, or `join` as the built-in bots do. */
interface BotExports extends Partial<FairBot> {
  start?(message: StartMessage): unknown;
  turn?(view: object, legal: readonly unknown[], ms: number): unknown;
  end?(result: Result): unknown;
}

const [file = '', game = '', preset = ''] = process.argv.slice(2);
const contest = await loadContest({ game, preset, seed: '' });

const writeOutput = process.stdout.write.bind(process.stdout);

function write(line: object, then?: () => void): void {
  writeOutput(`${JSON.stringify(line)}\n`, then);
}

function seedMathRandom(seed: string): void {
  const rng = seeded(seed);
  Math.random = () => fraction(rng);
}

async function load(): Promise<BotExports> {
  register('./module-hooks.js', import.meta.url);
  const loaded = (await import(pathToFileURL(file).href)) as BotExports & { default?: BotExports };
  const bot = [loaded.default, loaded].find(
    (each) => typeof (each?.join ?? each?.turn) === 'function',
  );
  if (!bot) throw new Problem('not-a-bot');
  return bot;
}

async function serve(bot: BotExports): Promise<void> {
  let seating!: Seating;
  let choose: ReturnType<FairBot['join']> | undefined;
  for await (const line of createInterface(process.stdin)) {
    const { packed } = JSON.parse(line) as { packed: string };
    const message = deserialize(Buffer.from(packed, 'base64')) as HostMessage;
    if (message.type === 'start') {
      seating = message.seating;
      seedMathRandom(seating.rng.key.join());
      if (bot.join) choose = bot.join(seating);
      else await bot.start?.(startMessage(contest, seating));
    } else if (message.type === 'end') {
      await bot.end?.(message.result);
    } else {
      const turn = choose
        ? undefined
        : turnMessage(contest, { ...seating, ...message }, message.ms);
      const answer = await (turn
        ? bot.turn!(turn.view, turn.legal, turn.ms)
        : choose!(message.view));
      const isWrapped = typeof answer === 'object' && answer !== null && 'action' in answer;
      const whole = isWrapped ? answer : { action: answer };
      write({ ...whole, action: whole.action ?? null });
    }
  }
}

function fail(error: unknown): void {
  const { id, values } =
    error instanceof Problem && error.id === 'not-a-bot'
      ? error
      : new Problem('bot-threw', { error: String(error).slice(0, 200) });
  // The frames of Node and of this program would only hide the bot's own.
  const trace = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  const own = trace.filter((line) => !/node:|module-host/.test(line));
  if (id === 'bot-threw') console.error(own.join('\n'));
  write({ problem: { id, values } }, () => process.exit(1));
}

// Whatever the bot prints is its log, even if it looks like an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);
// A write to a pipe is otherwise queued, so an endless loop of prints would fill the memory unseen.
(process.stderr as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);
process.on('uncaughtException', fail);
seedMathRandom('');
await load()
  .then(serve)
  .then(() => process.exit(), fail);
