import type { Definition } from '../engine/definition.ts';
import type { GameTypes, Refusal, Seat } from '../engine/game.ts';
import type { Button, Input, KeyHelp, Situation } from '../engine/input.ts';
import type { MatchInfo } from '../engine/replay.ts';
import { type Clock, Repeater } from './repeat.ts';
import { type MatchSource, Stage } from './stage.ts';

/** In a `handover` the boards are hidden while the device passes to the next person. */
export type Phase = 'playing' | 'paused' | 'counting' | 'handover';

interface DueRepeat {
  readonly seat: Seat;
  readonly button: Button;
  readonly at: number;
}

/** A stage that takes input. It tracks cursors and held buttons, and turns inputs into actions. */
export abstract class LiveStage<
  K extends GameTypes = GameTypes,
  M extends MatchSource<K> = MatchSource<K>,
> extends Stage<K, M> {
  phase: Phase = 'paused';

  readonly #inputStates: Map<Seat, { cursor: K['cursor']; readonly buttons: Repeater }>;

  constructor(definition: Definition<K>, match: M, matchInfo: MatchInfo) {
    super(definition, match, matchInfo);
    const { controls } = definition;
    this.#inputStates = new Map(
      this.people.map((seat) => {
        const buttons = new Repeater(() => controls.repeats?.(this.setup, this.prefs) ?? []);
        return [seat, { cursor: controls.start(match.view(seat), seat), buttons }];
      }),
    );
  }

  abstract pause(): void;
  abstract resume(): void;
  protected abstract act(seat: Seat, action: unknown): Refusal | undefined;
  protected abstract cursorMoved(): void;

  override get cursor(): K['cursor'] | undefined {
    const seat = this.controlledSeat;
    return seat === undefined ? undefined : this.#inputStates.get(seat)?.cursor;
  }

  /** Whether two people play at once, each with keys of their own. */
  get hasTwoKeySets(): boolean {
    return this.definition.controls.layouts[this.layout]!.length > 1;
  }

  get help(): readonly KeyHelp[] {
    const seat = this.controlledSeat;
    if (seat === undefined || this.result) return [];
    return this.definition.controls.help(this.cursor, this.#situation(seat));
  }

  /** Whether the match started without the player choosing the moment. */
  get beginsByItself(): boolean {
    return false;
  }

  /** Identifies the current screen. When it changes, the same input means something else. */
  get screenName(): string {
    if (this.result && this.settled) return 'end';
    if (this.phase === 'paused' || this.phase === 'handover') return this.phase;
    const seat = this.controlledSeat;
    if (seat === undefined) return 'watching';
    return `${seat} ${this.definition.controls.mode?.(this.cursor, this.#situation(seat))}`;
  }

  /** Whether the game uses a typed character as text input. */
  acceptsText(character: string): boolean {
    const seat = this.controlledSeat;
    if (seat === undefined || this.phase !== 'playing' || this.result) return false;
    return (
      this.definition.controls.acceptsText?.(this.cursor, character, this.#situation(seat)) ?? false
    );
  }

  /** Whether the game is ignoring a button for now, so that its key can run a command. */
  ignoresButton(button: Button): boolean {
    const seat = this.controlledSeat;
    if (seat === undefined) return false;
    return (
      this.definition.controls.ignoresButton?.(this.cursor, button, this.#situation(seat)) ?? false
    );
  }

  togglePause(): void {
    if (this.phase === 'paused') this.resume();
    else if (!this.result) this.pause();
  }

  /** Releases every button, for example when the window loses focus. */
  releaseAll(): void {
    for (const { buttons } of this.#inputStates.values()) buttons.held.clear();
  }

  /** The viewer's seat, while a person plays it. */
  protected get controlledSeat(): Seat | undefined {
    return this.viewer === 'spectator' ? undefined : this.viewer;
  }

  /** Records a press or a release. Returns false if the button was already in that state. */
  protected trackButton(seat: Seat, input: Input): boolean {
    const buttonsOf = (each: Seat): Repeater => this.#inputStates.get(each)!.buttons;
    if (input.kind === 'press') return buttonsOf(seat).press(input.button, this.match.time);
    if (input.kind !== 'release') return true;
    // People who take turns share the keys, and the turn may have passed since the press.
    const seats = this.hasTwoKeySets ? [seat] : this.people;
    return seats.filter((each) => buttonsOf(each).release(input.button)).length > 0;
  }

  protected deliver(seat: Seat, input: Input): void {
    if (this.result) return;
    const inputState = this.#inputStates.get(seat)!;
    const response = this.definition.controls.handle(
      inputState.cursor,
      input,
      this.#situation(seat),
    );
    const refusal =
      response.action === undefined ? response.refusal : this.act(seat, response.action);
    if (response.cursor !== undefined && (!refusal || response.refusal)) {
      inputState.cursor = response.cursor;
      this.cursorMoved();
    }
    if (refusal && !(input.kind === 'press' && input.repeat)) this.events.emit('refusal', refusal);
    if (response.pause) this.pause();
  }

  /** The clock by which held buttons repeat. */
  protected get repeatClock(): Clock {
    return this.match;
  }

  protected nextRepeat(): DueRepeat | undefined {
    let soonest: DueRepeat | undefined;
    for (const [seat, { buttons }] of this.#inputStates) {
      const next = buttons.next(this.repeatClock);
      if (next && next.at < (soonest?.at ?? Infinity)) soonest = { ...next, seat };
    }
    return soonest;
  }

  protected repeat({ seat, button, at }: DueRepeat): void {
    this.#inputStates.get(seat)!.buttons.repeated(button, at);
    this.deliver(seat, { kind: 'press', button, repeat: true });
  }

  #situation(seat: Seat): Situation<K> {
    const { setup, prefs, people, isRemote, shownMs } = this;
    return {
      setup,
      view: seat === this.viewer ? this.view : this.match.view(seat),
      seat,
      onTurn: this.toAct.includes(seat),
      prefs,
      held: this.#inputStates.get(seat)!.buttons.held,
      people,
      isRemote,
      time: this.match.time,
      shownMs,
    };
  }
}
