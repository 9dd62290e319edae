import { computed, signal } from '@preact/signals-core';
import { scaleOf } from '../../arena/contest.ts';
import { DEFAULT_MS, protocolPlayer } from '../../arena/protocol.ts';
import { illegal } from '../../arena/referee.ts';
import type { Result, Seat } from '../../engine/game.ts';
import { type Message, Problem } from '../../engine/message.ts';
import type { Answer, Player } from '../../engine/player.ts';
import { PERSON, REMOTE_PREFIX } from '../../engine/replay.ts';
import type { CommandItem, ScreenContext } from '../screens/front-end.ts';
import type { Help, MatchFrontEnd, Outcome, Overlay } from '../screens/match-screen.ts';
import { SessionScreen } from '../screens/session-screen.ts';
import { Session } from '../session.ts';
import type { Challenge } from './challenge.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import { scoreText } from './wording.ts';

export interface ChallengeFrontEnd extends MatchFrontEnd {
  leave(): void;
  playAgain(): void;
}

/** A session drops a refused action of a bot's, and would ask for the same one for ever. */
class RefereedSession extends Session {
  onIllegal: ((reason: Message) => void) | undefined;

  protected override act(seat: Seat, action: unknown): Message | undefined {
    const refusal = super.act(seat, action);
    // While a clock runs, an answer can be overtaken through no fault of the bot's.
    const isAtFault = !this.ticking || refusal?.id === 'malformed-action';
    if (refusal && isAtFault && !this.people.includes(seat))
      this.onIllegal?.(illegal(action, refusal));
    return refusal;
  }
}

/** The view model of a game against one's own bot, apart from the saved game and the records. */
export class ChallengeScreen extends SessionScreen<ChallengeFrontEnd> {
  readonly #challenge: Challenge;
  readonly #sandbox: Sandbox;
  readonly #session: RefereedSession;
  readonly #forfeit = signal<Message | undefined>(undefined);
  readonly #subscriptions: readonly (() => void)[];

  constructor(context: ScreenContext<ChallengeFrontEnd>, challenge: Challenge) {
    super(context);
    const { contest, match, name, program, startThread, solo } = challenge;
    this.#challenge = challenge;
    this.#sandbox = new Sandbox(program, startThread);
    const bot = protocolPlayer(contest, this.#sandbox, DEFAULT_MS);
    const guest: Player = {
      start: (seating) => bot.start(seating),
      turn: (view) => this.#ask(() => bot.turn(view)),
    };
    const id = REMOTE_PREFIX + name;
    const matchInfo = { preset: contest.preset, players: solo ? [PERSON] : [PERSON, id] };
    const { definition, device } = context;
    this.#session = new RefereedSession(definition, match, matchInfo, device.botClient, {
      [id]: guest,
    });
    this.#session.onIllegal = (reason) => this.#giveUp(reason);
    this.#subscriptions = [
      device.settings.applyTo(this.#session),
      computed(() => this.#session.result !== undefined).subscribe(
        (isOver) => isOver && bot.end?.(match.result!),
      ),
    ];
    this.#session.resume();
  }

  override get stage(): Session {
    return this.#session;
  }

  override async run(command: string): Promise<void> {
    const { frontEnd } = this.context;
    if (command === 'menu' || command === 'quit') frontEnd.leave();
    else if (command === 'retry' || command === 'new-game') frontEnd.playAgain();
    else await super.run(command);
  }

  override close(): void {
    super.close();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#session.close();
    this.#sandbox.close();
  }

  protected override describeMatch(): string {
    const { name, solo } = this.#challenge;
    return solo ? this.#botsScore : this.context.messages.text('against-bot', { name });
  }

  protected override listTools(): CommandItem[] {
    return [this.pauseButton];
  }

  protected override listKeys(): Help {
    return { ...super.listKeys(), commands: [this.item('menu', 'back-to-workshop')] };
  }

  protected override describeOverlay(): Overlay | undefined {
    const { text, format } = this.context.messages;
    const reason = this.#forfeit.value;
    if (!reason) return super.describeOverlay();
    return {
      kind: 'pause',
      hidesBoard: false,
      title: text('forfeits', { name: this.#challenge.name }),
      note: format(reason),
      action: this.item('quit', 'back-to-workshop'),
    };
  }

  protected override describeOutcome(result: Result): Outcome {
    const { messages } = this.context;
    const { contest, match, name, solo } = this.#challenge;
    const buttons = [this.item('retry', 'play-again'), this.item('quit', 'back-to-workshop')];
    const outcome = { ...this.basicOutcome(result), buttons };
    if (!solo) return outcome;
    const end = { view: match.view(0), seat: 0, setup: match.setup };
    const own = contest.arena.score(end, match.elapsed);
    const sign = scaleOf(contest).better === 'more' ? 1 : -1;
    const lead = solo.score === undefined ? 1 : sign * (own - solo.score);
    return {
      ...outcome,
      headline: messages.text(lead > 0 ? 'you-win' : lead < 0 ? 'wins' : 'draw', { name }),
      hasWon: lead > 0,
      sentences: [scoreText(messages, contest, messages.text('you'), own), this.#botsScore],
    };
  }

  get #botsScore(): string {
    const { messages } = this.context;
    const { contest, name, solo } = this.#challenge;
    return solo?.score === undefined
      ? messages.text('forfeits', { name })
      : scoreText(messages, contest, name, solo.score);
  }

  async #ask(turn: () => Answer | Promise<Answer>): Promise<Answer> {
    try {
      const answer = await turn();
      const { realTime } = this.context.definition;
      if (answer.action === undefined && !realTime) throw new Problem('bot-passed');
      return answer;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#giveUp(error);
      return {};
    }
  }

  #giveUp(reason: Message): void {
    this.#forfeit.value ??= reason;
    queueMicrotask(() => this.#session.pause());
  }
}
