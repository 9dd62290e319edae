import { type Contest, loadContest } from '../../arena/contest.ts';
import { DEFAULT_MS, protocolPlayer, startMessage } from '../../arena/protocol.ts';
import { playGame } from '../../arena/referee.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { Fault } from '../workshop/sandbox/fault.ts';
import type { Sandbox } from '../workshop/sandbox/sandbox.ts';

const MAX_LOG_LENGTH = 2000;

/** The code of an exercise, in its sandbox. If it fails, a method throws a Fault. */
export class PupilsCode {
  /** The start of what it has printed. */
  log = '';
  readonly #game: string;
  readonly #sandbox: Sandbox;
  #started: Promise<void> | undefined;

  constructor(game: string, sandbox: Sandbox) {
    this.#game = game;
    this.#sandbox = sandbox;
  }

  /** Has it play a game for one, as a bot. `prepare` is given the match before the first move. */
  async play<K extends GameTypes>(
    terms: { readonly setup: K['setup']; readonly seed: string },
    deal: number,
    prepare?: (match: Match<K>) => void,
  ): Promise<Match<K>> {
    const contest = (await loadContest({ ...terms, game: this.#game })) as Contest<K>;
    const player = protocolPlayer(contest, this.#sandbox, DEFAULT_MS);
    const { match, forfeit } = await playGame<K>(contest, deal, [player], prepare);
    this.#keepLog();
    if (forfeit) throw new Fault(forfeit.reason, this.#sandbox.fault?.lines);
    return match;
  }

  /** Calls its `turn` with any data as the view, for an exercise that is no whole game. */
  async ask(view: object): Promise<unknown> {
    await (this.#started ??= this.#start());
    try {
      return (await this.#sandbox.ask({ type: 'turn', view, legal: [], ms: DEFAULT_MS })).action;
    } finally {
      this.#keepLog();
    }
  }

  async #start(): Promise<void> {
    const contest = await loadContest({ game: this.#game, seed: 'exercise' });
    const seating = { setup: contest.setup, seat: 0, rng: seeded(contest.seed) };
    this.#sandbox.send(startMessage(contest, seating));
  }

  #keepLog(): void {
    this.log = (this.log + this.#sandbox.takeLog()).slice(0, MAX_LOG_LENGTH);
  }
}
