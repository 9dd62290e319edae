// The program that runs a JavaScript module as a bot. Its argument is the module's file.
import { spawnSync } from 'node:child_process';
import { register } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { deserialize } from 'node:v8';
import type { EndMessage, StartMessage, TurnMessage } from '../../arena/protocol.ts';
import type { FairBot } from '../../engine/bot.ts';
import type { GameEvent, GameTypes, Result } from '../../engine/game.ts';
import type { Message } from '../../engine/message.ts';
import type { Seating } from '../../engine/player.ts';
import { fraction } from '../../engine/random.ts';
import { seeded } from '../../engine/seed.ts';

/** The protocol's messages. A bot with `join` gets a packed seating, and views in place of turns. */
export type HostMessage =
  | (StartMessage & { packed: string })
  | { type: 'form' }
  | TurnMessage
  | { type: 'view'; packed: string; eventCount: number }
  | EndMessage;

/** The function that the module exports. The message `form` asks for it. */
export type BotForm = 'turn' | 'join';

/** A module has either the protocol's functions, or `join` as the built-in bots do. */
interface BotExports extends Partial<FairBot> {
  start?(message: StartMessage): unknown;
  turn?(view: object, legal: readonly unknown[], ms: number): unknown;
  end?(result: Result): unknown;
}

const file = process.argv[2]!;
const writeOutput = process.stdout.write.bind(process.stdout);

let bot: BotExports = {};
let choose: ReturnType<FairBot['join']> | undefined;
let events: readonly GameEvent[] = [];
/** The bot's first error. It is reported when the bot is next asked. */
let problem: Message | undefined;

function seedMathRandom(seed: number): void {
  const rng = seeded(`${seed}`);
  Math.random = () => fraction(rng);
}

function noteError(error: unknown): undefined {
  problem ??= { id: 'bot-threw', values: { error: String(error).slice(0, 200) } };
  // The frames of Node and of this program would only hide the bot's own.
  const trace = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  console.error(trace.filter((line) => !/node:|module-host/.test(line)).join('\n'));
}

async function load(): Promise<void> {
  register('./module-hooks.js', import.meta.url);
  const loaded = (await import(pathToFileURL(file).href)) as BotExports & { default?: BotExports };
  const found = [loaded.default, loaded].find(
    (each) => typeof (each?.join ?? each?.turn) === 'function',
  );
  if (found) bot = found;
  else problem = { id: 'not-a-bot' };
}

function unpack(packed: string): unknown {
  return deserialize(Buffer.from(packed, 'base64'));
}

function answerOf(given: unknown): string {
  const isWrapped = typeof given === 'object' && given !== null && 'action' in given;
  const answer = isWrapped ? given : { action: given };
  return JSON.stringify({ ...answer, action: answer.action ?? null });
}

/** Returns the line to answer with, if the message asks for one. */
async function handle(message: HostMessage): Promise<string | undefined> {
  switch (message.type) {
    case 'form':
      return JSON.stringify({ form: (bot.join ? 'join' : 'turn') satisfies BotForm });
    case 'start': {
      const { packed, ...start } = message;
      seedMathRandom(start.seed);
      events = [];
      choose = bot.join?.(unpack(packed) as Seating);
      if (!bot.join) await bot.start?.(start);
      return undefined;
    }
    case 'turn':
      return answerOf(await bot.turn!(message.view, message.legal, message.ms));
    case 'view': {
      const view = unpack(message.packed) as GameTypes['view'];
      events = [...events, ...view.events].slice(-message.eventCount);
      return answerOf(await choose!({ ...view, events: [...events] }));
    }
    default:
      await bot.end?.(message.result);
      return undefined;
  }
}

// Whatever the bot prints is its log, even if it looks like an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);
// A write to a pipe is otherwise queued, so an endless loop of prints would fill the memory unseen.
(process.stderr as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);
process.on('uncaughtException', noteError);
seedMathRandom(0);

await load().catch((error: unknown) => {
  // A module's syntax error does not say where it is, but Node's own check does.
  if (error instanceof SyntaxError)
    spawnSync(process.execPath, ['--check', file], { stdio: ['ignore', 'ignore', 'inherit'] });
  noteError(error);
});
for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line) as HostMessage;
  const answer = problem ? undefined : await handle(message).catch(noteError);
  if (message.type !== 'start' && message.type !== 'end')
    writeOutput(`${problem ? JSON.stringify({ problem }) : answer}\n`);
}
process.exit();
