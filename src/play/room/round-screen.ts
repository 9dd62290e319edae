import { isForfeit } from '../../engine/forfeit.ts';
import type { Result } from '../../engine/game.ts';
import { CALLED_OFF } from '../../engine/room-terms.ts';
import type { OnlineStage } from '../online/online-stage.ts';
import { RoomWording } from '../online/room-wording.ts';
import type { CommandItem, ScreenContext } from '../screens/front-end.ts';
import {
  type Help,
  type MatchFrontEnd,
  MatchScreen,
  type Outcome,
  type Overlay,
} from '../screens/match-screen.ts';
import { computedByValue } from '../signals.ts';
import type { RoomScreen } from './room-screen.ts';

/** The view model of one match in a room with a host. Such a match waits for nobody. */
export class RoundScreen extends MatchScreen {
  readonly room: RoomScreen;
  /** The time left for the turn, or else for the round. */
  readonly clock = computedByValue(() => this.#words.turnClock ?? this.#words.roundClock);
  readonly absentSeats = computedByValue(() => this.#words.absentSeats);
  readonly turn = this.derive(() => this.#words.turn);

  readonly #stage: OnlineStage;
  readonly #words: RoomWording;

  constructor(context: ScreenContext<MatchFrontEnd>, room: RoomScreen, stage: OnlineStage) {
    super(context);
    this.room = room;
    this.#stage = stage;
    this.#words = new RoomWording(context.messages, room.client);
  }

  override get stage(): OnlineStage {
    return this.#stage;
  }

  override async run(command: string): Promise<void> {
    const { frontEnd, messages } = this.context;
    if (command === 'room-standings' || (command === 'quit' && !this.#isPlaying))
      return this.room.dismissMatch();
    if (command === 'quit') return this.inDialog(() => this.room.run('room-leave'));
    if (command.startsWith('room-')) return this.inDialog(() => this.room.run(command));
    if (command !== 'online-resign') return super.run(command);
    return this.inDialog(async () => {
      if (await frontEnd.confirm(messages.text('online-confirm-resign'))) this.room.client.resign();
    });
  }

  protected override describeMatch(): string {
    const { messages } = this.context;
    const { terms, overview } = this.room.client;
    if (terms.format !== 'race') return this.turn.value || (this.room.round ?? '');
    const rank = this.room.rows.value.find(({ isOwn }) => isOwn)?.rank;
    return rank && this.stage.phase === 'playing'
      ? messages.text('room-rank', { rank, players: overview.players })
      : '';
  }

  protected override listTools(): CommandItem[] {
    return [this.item('menu')];
  }

  protected override listKeys(): Help {
    const { controls, commands } = super.listKeys();
    return {
      controls: controls.filter(({ buttons }) => !buttons.includes('pause')),
      commands: commands.filter(({ command }) => command !== 'new-game'),
    };
  }

  protected override listMenu(): CommandItem[] {
    return [
      this.item('resume'),
      ...this.room.roundCommands,
      ...(this.#isPlaying ? [this.item('online-resign')] : []),
      this.item('rules'),
      ...this.lastMenuItems,
    ];
  }

  protected override describeOverlay(): Overlay | undefined {
    const { text } = this.context.messages;
    const { client } = this.room;
    const kind = 'interruption';
    if (client.connection !== 'connected') return this.#words.interruption;
    if (this.stage.result || this.stage.phase === 'playing') return undefined;
    if (this.stage.phase === 'counting') return this.#words.countdown;
    if (!client.overview.isPaused) return { kind, title: text('online-waiting-for-players') };
    const [action] = this.room.roundCommands;
    return { kind, title: text('room-paused'), ...(action && { action }) };
  }

  protected override describeOutcome(result: Result): Outcome {
    const { text } = this.context.messages;
    const isCutShort = isForfeit(result) || result.ending === CALLED_OFF;
    const basic = this.basicOutcome(result);
    const reason = isForfeit(result) ? this.#words.forfeit(result) : text('room-called-off');
    return {
      ...basic,
      sentences: isCutShort ? [reason] : basic.sentences,
      // After such an end the game still thinks that it is somebody's turn.
      figures: basic.figures.map((figure) => ({ ...figure, onTurn: false })),
      isFresh: basic.isFresh || isCutShort,
      note: this.stage.people.length > 0 ? this.room.place.value : undefined,
      buttons: [this.item('room-standings')],
    };
  }

  /** Whether the viewer has a seat that is still in play. */
  get #isPlaying(): boolean {
    const { people, result } = this.stage;
    return people.length > 0 && !result;
  }
}
