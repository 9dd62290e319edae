import {
  answerIn,
  type BotConnection,
  DEFAULT_MS,
  type EndMessage,
  type StartMessage,
  type TurnMessage,
} from '../../../arena/protocol.ts';
import type { Answer } from '../../../engine/player.ts';
import { Fault, faultIn } from './fault.ts';
import type { Program } from './interpreter.ts';
import type { SandboxEvent, SandboxRequest } from './serve.ts';

const BOOT_MS = 30_000;
/** The time for running the file itself, and for `start` and `end`. */
const SETUP_MS = 3000;
/** If this thread was busy, a reply that came in time may still be waiting behind the timer. */
const GRACE_MS = 50;
/** On the ladder nobody reads the log. */
const MAX_UNREAD_LOG = 20_000;

export interface SandboxThread {
  post(request: SandboxRequest): void;
  terminate(): void;
}

/** Starts a thread that runs `serve`. It calls `fail` if it cannot be loaded. */
export type StartThread = (
  listen: (event: SandboxEvent) => void,
  fail: () => void,
) => SandboxThread;

/** A bot in a thread of its own. After any failure, the next game starts it anew. */
export class Sandbox implements BotConnection {
  /** The failure that has ended the present game, if any. */
  fault: Fault | undefined;
  readonly #program: Program;
  readonly #startThread: StartThread;
  #thread: SandboxThread | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #settle: ((outcome: string | Fault) => void) | undefined;
  #log = '';
  #isClosed = false;

  constructor(program: Program, startThread: StartThread) {
    this.#program = program;
    this.#startThread = startThread;
  }

  send(message: StartMessage | EndMessage): void {
    void this.#inTurn(async () => {
      if (message.type === 'start') await this.#prepare();
      await this.#request(JSON.stringify(message), SETUP_MS);
    });
  }

  async ask(message: TurnMessage): Promise<Answer> {
    const json = JSON.stringify(message);
    const reply = await this.#inTurn(() => this.#request(json, DEFAULT_MS));
    if (this.fault) throw this.fault;
    return answerIn(reply) ?? {};
  }

  /** Resolves once the bot has dealt with all that it was sent. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  /** What the bot has printed since this was last called. */
  takeLog(): string {
    const log = this.#log;
    this.#log = '';
    return log;
  }

  close(): void {
    this.#isClosed = true;
    this.#settle?.('{}');
    this.#stop();
  }

  #inTurn(work: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(work));
  }

  async #prepare(): Promise<void> {
    this.fault = undefined;
    this.#log = '';
    if (this.#thread || this.#isClosed) return;
    const { language, wasm, code } = this.#program;
    const thread = (this.#thread = this.#startThread(
      (event) => {
        if (thread !== this.#thread) return;
        if ('reply' in event) this.#settle?.(event.reply);
        else if (this.#log.length < MAX_UNREAD_LOG) this.#log += event.log;
      },
      () => this.#settle?.(new Fault({ id: 'load-failed' })),
    ));
    await this.#request({ language, wasm }, BOOT_MS);
    await this.#request(JSON.stringify({ type: 'load', code }), SETUP_MS);
  }

  async #request(request: SandboxRequest, ms: number): Promise<unknown> {
    const thread = this.#thread;
    if (!thread) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const outcome = await new Promise<string | Fault>((resolve) => {
      const giveUp = (): void => resolve(new Fault({ id: 'bot-late', values: { ms } }));
      timer = setTimeout(() => (timer = setTimeout(giveUp, GRACE_MS)), ms);
      this.#settle = resolve;
      thread.post(request);
    });
    clearTimeout(timer);
    const reply = outcome instanceof Fault ? outcome : parseReply(outcome);
    this.fault = reply instanceof Fault ? reply : faultIn(reply);
    if (this.fault) this.#stop();
    return reply;
  }

  #stop(): void {
    this.#thread?.terminate();
    this.#thread = undefined;
  }
}

function parseReply(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return new Fault({ id: 'bot-threw', values: { error: String(error) } });
  }
}
