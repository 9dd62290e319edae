import type { Result, Seat } from '../../engine/game.ts';
import type { Messages } from '../../i18n/messages.ts';
import { duration, playerName } from '../../i18n/wording.ts';
import type { CommandItem } from '../screens/front-end.ts';
import type { Interruption, Overlay } from '../screens/match-screen.ts';
import type { RoomClient } from './room-client.ts';

/** With less than this left, a player is warned. */
const LOW_TIME_MS = 10_000;

export interface ShownClock {
  readonly label: string;
  readonly text: string;
  /** Whether it is the viewer's time that is running. */
  readonly isOwn: boolean;
  readonly isLow: boolean;
}

/** A countdown shows 0:00 only when the time is up. */
export function timeLeft(ms: number): string {
  return duration(Math.ceil(ms / 1000) * 1000);
}

/** The sentences about an online room, for one viewer. */
export class RoomWording {
  readonly #messages: Messages;
  readonly #client: RoomClient;

  constructor(messages: Messages, client: RoomClient) {
    this.#messages = messages;
    this.#client = client;
  }

  /** The text of a message whose `$name` is the viewer's opponent. */
  aboutOpponent(id: string): string {
    return this.#about(this.#client.state.viewer === 0 ? 1 : 0, id);
  }

  /** The preset and the turn clock. */
  get settings(): string {
    const { text, find } = this.#messages;
    const { preset, turnSeconds } = this.#client.terms;
    const clock = turnSeconds > 0 && text('online-turn-seconds', { seconds: turnSeconds });
    return [find(`preset-${preset}`), clock].filter(Boolean).join(' · ');
  }

  /** Whose turn it is. It is empty while a move is being shown, since it would give the outcome away. */
  get turn(): string | undefined {
    const { state, stage, definition } = this.#client;
    const { viewer, toAct, result } = state;
    if (viewer === 'spectator') return this.#messages.text('online-watching');
    if (definition.realTime || (result && stage.settled)) return undefined;
    if (!stage.settled) return '';
    return toAct.includes(viewer)
      ? this.#messages.text('online-your-turn')
      : this.#about(toAct[0]!, 'online-their-turn');
  }

  get turnClock(): ShownClock | undefined {
    const { turnLeftMs, state } = this.#client;
    const isOwn = state.toAct.some((seat) => seat === state.viewer);
    return this.#clock('online-clock', turnLeftMs, isOwn);
  }

  get roundClock(): ShownClock | undefined {
    return this.#clock('room-time-left', this.#client.roundLeftMs, !this.#client.state.result);
  }

  /** The seats whose players have lost their connection. */
  get absentSeats(): Seat[] {
    return this.#client.state.seats.flatMap(({ presence }, seat) =>
      presence === 'gone' ? [seat] : [],
    );
  }

  /** The count before a start. Where several play at once, it says which side is the viewer's. */
  get countdown(): Overlay {
    const { count, state } = this.#client;
    const seat =
      state.viewer === 'spectator' || state.seats.length === 1 ? undefined : state.viewer;
    const values = seat === undefined ? undefined : { seat };
    const note = values && this.#messages.find('online-side', values);
    return { kind: 'count', count, note, seat };
  }

  get interruption(): Interruption | undefined {
    const { text, format } = this.#messages;
    const { state, connection, trouble, claimInMs } = this.#client;
    const kind = 'interruption';
    if (connection !== 'connected') {
      return { kind, title: text('online-reconnecting'), note: trouble && format(trouble) };
    }
    if (state.result) return undefined;
    if (state.viewer !== 'spectator' && state.seats[state.viewer]!.presence === 'paused') {
      const note = this.aboutOpponent('online-you-paused.note');
      return {
        kind,
        title: text('online-you-paused'),
        note,
        action: { command: 'resume', label: text('resume') },
      };
    }
    const absent = state.seats.findIndex(
      ({ presence }) => presence === 'gone' || presence === 'paused',
    );
    if (absent < 0) return undefined;
    if (absent === state.viewer) return { kind, title: text('online-reconnecting') };
    const title = this.#about(absent, `online-${state.seats[absent]!.presence}`);
    if (claimInMs === 0)
      return { kind, title, action: { command: 'online-claim', label: text('online-claim') } };
    if (claimInMs === Infinity) return { kind, title };
    return { kind, title, note: text('online-claim-in', { time: timeLeft(claimInMs) }) };
  }

  /** What leaving a match under way may cost. */
  get leavingNote(): string {
    const note = this.aboutOpponent('online-confirm-leave.note');
    return this.#client.terms.turnSeconds > 0
      ? `${note} ${this.#messages.text('online-clock-runs-on')}`
      : note;
  }

  /** Who resigned, left or ran out of time. */
  forfeit({ winners: [winner], ending }: Result): string {
    if (winner === undefined) return this.#messages.text('online-both-overtime');
    const loser = 1 - winner;
    return this.#about(
      loser,
      `online-${loser === this.#client.state.viewer ? 'you' : 'ending'}-${ending}`,
    );
  }

  /** The Rematch button, which a spectator does not get, and what the other player is doing. */
  get rematch(): { button: CommandItem | undefined; note: string | undefined } {
    const { viewer, seats } = this.#client.state;
    const asker = seats.findIndex(({ wantsRematch }) => wantsRematch);
    const leaver = seats.findIndex(({ presence }) => presence === 'gone');
    const hasOffered = asker === viewer;
    const isAsked = asker >= 0 && !hasOffered;
    const label = this.#messages.text(
      `online-rematch${hasOffered ? '.offered' : isAsked ? '.accept' : ''}`,
    );
    const button =
      viewer === 'spectator' ? undefined : { command: 'rematch', label, isDisabled: hasOffered };
    if (isAsked) return { button, note: this.#about(asker, 'online-wants-rematch') };
    if (leaver >= 0) return { button, note: this.#about(leaver, 'online-has-left') };
    return { button, note: hasOffered ? this.aboutOpponent('online-their-turn') : undefined };
  }

  #clock(label: string, leftMs: number, isOwn: boolean): ShownClock | undefined {
    if (leftMs === Infinity) return undefined;
    const isLow = isOwn && leftMs <= LOW_TIME_MS;
    return { label: this.#messages.text(label), text: timeLeft(leftMs), isOwn, isLow };
  }

  #about(seat: Seat, id: string): string {
    const name = playerName(this.#messages, this.#client.stage.matchInfo.players, seat);
    return this.#messages.text(id, { name });
  }
}
