import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Contest } from '../../arena/contest.ts';
import { answerIn, protocolPlayer } from '../../arena/protocol.ts';
import { type Message, Problem } from '../../engine/message.ts';
import type { Player } from '../../engine/player.ts';
import { BotProcess, type Launch } from './bot-process.ts';
import { modulePlayer } from './module-player.ts';
import { tbpPlayer } from './tbp.ts';

/** The end of a game's log is kept, up to this many characters. */
const LOG_LENGTH = 64_000;
/** After its last game, a bot has this long to exit by itself. */
const EXIT_MS = 500;

/** Shortens the paths in a log, which would tell a class where its teacher keeps their files. */
export function withoutFolder(log: string, folder: string | undefined): string {
  if (folder === undefined) return log;
  return log.replaceAll(`${pathToFileURL(folder).href}/`, '').replaceAll(folder + path.sep, '');
}

/** A bot that is ready to be started, or the reason why it cannot be. It is plain data. */
export type Runnable =
  | { readonly speaks: 'octet' | 'tbp' | 'module'; readonly launch: Launch }
  | { readonly speaks: 'nothing'; readonly reason: Message; readonly log: string };

/** A bot's program over several games. It is started when it is needed, and anew after a failure. */
export class Program {
  readonly player: Player;
  readonly #runnable: Runnable;
  readonly #tag: string;
  #process: BotProcess | undefined;
  #log = '';

  constructor(contest: Contest, runnable: Runnable, { tag, ms }: { tag: string; ms: number }) {
    this.#runnable = runnable;
    this.#tag = tag;
    this.player = this.#playerFor(contest, ms);
  }

  /** Returns what it has logged since the last call. */
  takeLog(): string {
    const log = this.#log.slice(-LOG_LENGTH);
    this.#log = '';
    const folder = 'launch' in this.#runnable ? this.#runnable.launch.cwd : undefined;
    return withoutFolder(log, folder);
  }

  /** A bot that has failed is killed at once. */
  async stop(hasFailed: boolean): Promise<void> {
    await this.#process?.stop(hasFailed ? 0 : EXIT_MS);
    this.#process = undefined;
  }

  #start(launch: Launch, seed = 0): BotProcess {
    const env = { ...launch.env, OCTET_SEED: String(seed) };
    return (this.#process ??= new BotProcess({ ...launch, env }, this.#tag, (text) => {
      this.#log += text;
      if (this.#log.length > 2 * LOG_LENGTH) this.#log = this.#log.slice(-LOG_LENGTH);
    }));
  }

  #playerFor(contest: Contest, ms: number): Player {
    const runnable = this.#runnable;
    switch (runnable.speaks) {
      case 'nothing':
        return {
          start() {},
          turn: () => {
            this.#log = runnable.log;
            throw new Problem(runnable.reason.id, runnable.reason.values);
          },
        };
      case 'module':
        return modulePlayer(contest, () => this.#start(runnable.launch), ms);
      case 'tbp':
        return tbpPlayer(contest, () => this.#start(runnable.launch), ms);
      default:
        return protocolPlayer(
          contest,
          {
            send: (message) =>
              this.#start(runnable.launch, 'seed' in message ? message.seed : 0).send(message),
            ask: (message) => {
              this.#process!.send(message);
              return this.#process!.receive(answerIn, ms);
            },
          },
          ms,
        );
    }
  }
}
