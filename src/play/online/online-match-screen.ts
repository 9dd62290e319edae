import { computed } from '@preact/signals-core';
import { isForfeit } from '../../engine/forfeit.ts';
import type { Result } from '../../engine/game.ts';
import type { MatchState } from '../../engine/protocol.ts';
import type { Replay } from '../../engine/replay.ts';
import type { GameChoice } from '../choice.ts';
import type { CommandItem, ScreenContext } from '../screens/front-end.ts';
import {
  type MatchFrontEnd,
  MatchScreen,
  type Outcome,
  type Overlay,
} from '../screens/match-screen.ts';
import { computedByValue } from '../signals.ts';
import type { OnlineStage } from './online-stage.ts';
import type { RoomClient } from './room-client.ts';
import { RoomWording } from './room-wording.ts';
import { saveName } from './seats.ts';

export interface OnlineMatchFrontEnd extends MatchFrontEnd {
  /** Gets the player's attention: the friend has come, wants a rematch, or time is short. */
  alert(reason: 'joined' | 'rematch' | 'hurry', text: string): void;
  askName(name: string): Promise<string | undefined>;
  showWatchLink(): Promise<void>;
  watch(replay: Replay): Promise<unknown>;
  /** With `next`, the player wants another online game, and the form starts from that choice. */
  leave(next?: GameChoice): void;
}

/** What the screen says while the second seat is free. */
export interface Lobby {
  readonly isHost: boolean;
  readonly title: string;
  readonly settings: string;
  readonly status: string;
}

/** The view model of two friends' room, from the wait for the friend through every rematch. */
export class OnlineMatchScreen extends MatchScreen<OnlineMatchFrontEnd> {
  readonly client: RoomClient;
  readonly lobby = this.derive(() => this.#describeLobby());
  /** Whose turn it is, or undefined in a game without turns. */
  readonly turn = this.derive(() => this.#words.turn);
  readonly clock = this.derive(() => this.#words.turnClock);
  readonly spectators = computed(() => this.client.state.spectators);
  readonly absentSeats = computedByValue(() => this.#words.absentSeats);
  /** Why the room has closed for good, if it has. */
  readonly closedBy = computed(() =>
    this.client.connection === 'closed' ? this.client.trouble : undefined,
  );

  readonly #words: RoomWording;
  readonly #subscriptions: (() => void)[];

  constructor(context: ScreenContext<OnlineMatchFrontEnd>, client: RoomClient) {
    super(context);
    const { frontEnd, messages } = context;
    this.client = client;
    this.#words = new RoomWording(messages, client);
    const isAskedForRematch = (): boolean =>
      client.state.seats.some(
        ({ wantsRematch }, seat) => wantsRematch && seat !== client.state.viewer,
      );
    this.#subscriptions = [
      whenBecomesTrue(
        () => !this.lobby.value,
        () => frontEnd.alert('joined', this.#words.aboutOpponent('online-joined')),
      ),
      whenBecomesTrue(isAskedForRematch, () =>
        frontEnd.alert('rematch', this.#words.rematch.note!),
      ),
      whenBecomesTrue(
        () => this.clock.value?.isLow === true,
        () => frontEnd.alert('hurry', messages.text('online-clock-low')),
      ),
      // A rematch that begins behind a dialog is paused like any other match.
      computed(() => client.stage).subscribe((stage) => this.isDialogOpen.value && stage.pause()),
    ];
  }

  override get stage(): OnlineStage {
    return this.client.stage;
  }

  /** Whether the viewer has a seat in a match that is under way. */
  get isPlaying(): boolean {
    return this.#ownSeat !== undefined && !this.client.state.result;
  }

  override async run(command: string): Promise<void> {
    const { frontEnd, messages } = this.context;
    const { client } = this;
    switch (command) {
      case 'online-claim':
        return client.claim();
      case 'rematch':
        return client.rematch();
      case 'online-resign':
        return this.inDialog(async () => {
          if (await frontEnd.confirm(messages.text('online-confirm-resign'))) client.resign();
        });
      case 'online-name':
        return this.inDialog(() => this.#rename());
      case 'online-invite-watchers':
        return this.inDialog(() => frontEnd.showWatchLink());
      case 'watch-replay':
        return this.inDialog(() => frontEnd.watch(client.replay!));
      case 'save-file':
        return this.inDialog(async () => frontEnd.saveReplay?.(client.replay!));
      case 'new-game':
        return this.#leave({ ...this.stage.matchInfo, setup: this.stage.setup });
      case 'quit':
        return this.#leave();
      default:
        return super.run(command);
    }
  }

  /** Leaves the room. The seat stays this device's. */
  override close(): void {
    super.close();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.client.close();
  }

  protected override describeMatch(): string {
    if (this.stage.awaitsAnswer) return this.context.messages.text('sending');
    return this.turn.value ?? super.describeMatch();
  }

  protected override listTools(): CommandItem[] {
    const canPause = this.context.definition.realTime === true && this.isPlaying;
    return [
      this.#ownSeat?.name === '' && this.item('online-name'),
      canPause && this.item(this.#ownSeat!.presence === 'paused' ? 'resume' : 'pause'),
      this.item('menu'),
    ].filter((item) => item !== false);
  }

  protected override listMenu(): CommandItem[] {
    const { claimInMs, replay } = this.client;
    const canSave = replay !== undefined && this.context.frontEnd.saveReplay !== undefined;
    return [
      this.item('resume'),
      claimInMs === 0 && this.item('online-claim'),
      this.isPlaying && this.item('online-resign'),
      this.#ownSeat !== undefined && this.item('online-name'),
      this.item('online-invite-watchers'),
      this.item('new-game'),
      this.item('rules'),
      canSave && this.item('save-file'),
      ...this.lastMenuItems,
    ].filter((item) => item !== false);
  }

  protected override describeOverlay(): Overlay | undefined {
    const { interruption } = this.#words;
    return interruption ?? (this.stage.phase === 'counting' ? this.#words.countdown : undefined);
  }

  protected override describeOutcome(result: Result): Outcome {
    const isForfeited = isForfeit(result);
    const { button: rematch, note } = this.#words.rematch;
    const basic = this.basicOutcome(result);
    return {
      ...basic,
      sentences: isForfeited ? [this.#words.forfeit(result)] : basic.sentences,
      // After a forfeit the game still thinks that it is somebody's turn.
      figures: basic.figures.map((figure) => ({ ...figure, onTurn: false })),
      isFresh: basic.isFresh || isForfeited,
      note,
      buttons: [
        ...(rematch ? [rematch] : []),
        this.item('watch-replay'),
        { ...this.item('new-game'), only: 'large' },
        { ...this.item('menu'), only: 'small' },
      ],
    };
  }

  get #ownSeat(): MatchState['seats'][number] | undefined {
    const { viewer, seats } = this.client.state;
    return viewer === 'spectator' ? undefined : seats[viewer];
  }

  #describeLobby(): Lobby | undefined {
    const { text } = this.context.messages;
    if (this.client.state.phase !== 'waiting') return undefined;
    const isHost = this.#ownSeat !== undefined;
    const waiting = isHost ? 'online-waiting' : 'online-waiting-for-players';
    return {
      isHost,
      title: text(isHost ? 'online-invite' : 'online-watching'),
      settings: this.#words.settings,
      status: text(this.client.connection === 'connected' ? waiting : 'online-reconnecting'),
    };
  }

  async #rename(): Promise<void> {
    const old = this.#ownSeat!.name;
    const name = await this.context.frontEnd.askName(old);
    if (name === undefined || name === old) return;
    void saveName(this.context.device.store, name);
    this.client.rename(name);
  }

  #leave(next?: GameChoice): Promise<void> {
    const { frontEnd, messages } = this.context;
    return this.inDialog(async () => {
      const isAllowed =
        !this.isPlaying ||
        (await frontEnd.confirm(messages.text('online-confirm-leave'), this.#words.leavingNote));
      if (!isAllowed) return;
      this.close();
      frontEnd.leave(next);
    });
  }
}

/** Calls `act` each time that a condition changes from false to true. */
function whenBecomesTrue(condition: () => boolean, act: () => void): () => void {
  let was = true;
  return computed(condition).subscribe((is) => {
    if (is && !was) act();
    was = is;
  });
}
