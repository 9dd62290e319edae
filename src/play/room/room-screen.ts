import { computed, signal } from '@preact/signals-core';
import type { Board, HostCommand, Overview } from '../../engine/protocol.ts';
import type { Replay } from '../../engine/replay.ts';
import type { Plan } from '../../engine/room-terms.ts';
import { parseLink } from '../online/link.ts';
import type { OnlineStage } from '../online/online-stage.ts';
import type { RoomClient } from '../online/room-client.ts';
import { timeLeft } from '../online/room-wording.ts';
import { ownName, saveName, seatsOn } from '../online/seats.ts';
import {
  type CommandItem,
  type FrontEnd,
  type ScreenContext,
  showingProblems,
} from '../screens/front-end.ts';
import { computedByValue } from '../signals.ts';
import { placeOf, type Row, rowsOf, standingsFile } from './standings.ts';

export interface RoomFrontEnd extends FrontEnd {
  /** Resolves with the command that is chosen from a list. */
  choose(title: string, items: readonly CommandItem[]): Promise<string | undefined>;
  askName(name: string): Promise<string | undefined>;
  askPlan(): Promise<Plan | undefined>;
  saveFile(name: string, text: string): Promise<void> | void;
  watch(replay: Replay): Promise<unknown>;
  showRules(): Promise<void>;
  leave(): void;
}

/** A small live board, with its players. */
export interface Tile extends Pick<Board, 'match' | 'sketch'> {
  readonly players: readonly (Pick<Row, 'name' | 'isHere'> & { readonly hasWon: boolean })[];
  /** In a race, the player's place and score. */
  readonly row: Row | undefined;
  readonly isOver: boolean;
}

/** The view model of a room with a host: its lobby, its standings and boards, and its podium. */
export class RoomScreen {
  readonly client: RoomClient;
  /** Whether the podium shows the points from all games, and not this game's result. */
  readonly showsTotal = signal(false);
  /** The match to show in place of the room: the viewer's own, or one that they have enlarged. */
  readonly stage = computed(() => {
    const stage = this.client.currentStage;
    return stage === this.#dismissed.value ? undefined : stage;
  });
  readonly phase = computed(() => this.#overview.phase);
  readonly rows = computedByValue(() =>
    rowsOf(this.#context.messages, this.#overview, this.showsTotal.value),
  );
  readonly tiles = computed(() => this.#listTiles());
  /** The first is the main one. */
  readonly commands = computedByValue(() => this.#listCommands());
  /** The time left of the round. */
  readonly clock = computed(() => {
    const { roundLeftMs } = this.client;
    return this.phase.value === 'playing' && roundLeftMs < Infinity
      ? timeLeft(roundLeftMs)
      : undefined;
  });
  /** What the room is doing, in a sentence. */
  readonly status = computed(() => this.#describeStatus());
  /** The viewer's own place, in a sentence. */
  readonly place = computed(() =>
    placeOf(this.#context.messages, this.#overview, 'room-place', this.showsTotal.value),
  );
  /** Why the viewer is no longer in the room, if they are not. */
  readonly closedBy = computed(() =>
    this.client.connection === 'closed' ? this.client.trouble : undefined,
  );

  readonly #context: ScreenContext<RoomFrontEnd>;
  readonly #dismissed = signal<OnlineStage | undefined>(undefined);
  readonly #subscriptions: (() => void)[];

  constructor(context: ScreenContext<RoomFrontEnd>, client: RoomClient) {
    this.#context = context;
    this.client = client;
    client.refusal.value = undefined;
    this.#subscriptions = [
      client.refusal.subscribe(
        (reason) => reason && context.frontEnd.notify(context.messages.format(reason)),
      ),
      this.phase.subscribe(() => (this.showsTotal.value = false)),
    ];
  }

  /** The game and its format. */
  get title(): string {
    const { text } = this.#context.messages;
    const { game, format } = this.client.terms;
    return `${text(`game-${game}`)} · ${text(`room-format-${format}`)}`;
  }

  /** The preset and the limits. */
  get about(): string {
    const { text, find } = this.#context.messages;
    const { preset, minutes, firstTo } = this.client.terms;
    const hasPresets = Object.keys(this.#context.definition.presets).length > 1;
    const series = firstTo > 1 && text('room-first-to', { count: firstTo });
    const parts = [
      hasPresets && find(`preset-${preset}`),
      series,
      text('room-minutes', { minutes }),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  /** The page's address, as people would type it. */
  get address(): string {
    return parseLink(this.client.link).server.replace(/^http:\/\/|\/$/g, '');
  }

  /** Whether the viewer is shown the whole room, as on a projector. */
  get seesAll(): boolean {
    const { isHost, player } = this.#overview;
    return isHost || player === undefined;
  }

  /** Which round it is, in a game of several. */
  get round(): string | undefined {
    const { round, rounds, terms, phase } = this.#overview;
    if (phase === 'lobby' || phase === 'over' || (rounds ?? terms.firstTo) === 1) return undefined;
    const { text } = this.#context.messages;
    return rounds ? text('room-round-of', { round, rounds }) : text('room-round', { round });
  }

  /** What the host can do to the round, also from within a match of their own. */
  get roundCommands(): CommandItem[] {
    const { isHost, isPaused, phase } = this.#overview;
    if (!isHost || phase === 'lobby' || phase === 'over') return [];
    return [
      this.#item(isPaused ? 'room-resume' : 'room-pause'),
      ...(phase === 'playing' ? [this.#item('room-end-round')] : []),
      ...(this.round ? [this.#item('room-end-game')] : []),
    ];
  }

  /** Carries out a command from a button or a menu. */
  async run(command: string): Promise<void> {
    const { client } = this;
    const { frontEnd, messages, device } = this.#context;
    const { player, round } = this.#overview;
    const askFirst = async (order: HostCommand): Promise<void> => {
      const question = messages.text(`${command}.question`);
      if (await frontEnd.confirm(question, messages.text(`${command}.note`))) client.command(order);
    };
    switch (command) {
      case 'room-start':
        return client.command({ do: 'start' });
      case 'room-pause':
      case 'room-resume':
        return client.command({ do: 'pause', isOn: command === 'room-pause' });
      case 'room-lock':
      case 'room-unlock':
        return client.command({ do: 'lock', isOn: command === 'room-lock' });
      case 'room-add-computer':
        return client.command({ do: 'add-computer', name: messages.text('room-computer') });
      case 'room-only-watch':
        return player === undefined ? undefined : client.command({ do: 'remove', player });
      case 'room-end-round':
        return askFirst({ do: 'end-round', round });
      case 'room-end-game':
        return askFirst({ do: 'end-game' });
      case 'room-close':
        return askFirst({ do: 'close' });
      case 'room-play-too':
      case 'online-name': {
        const own = this.rows.value.find(({ isOwn }) => isOwn)?.name;
        const name = await frontEnd.askName(own ?? (await ownName(device.store)));
        if (name === undefined) return;
        void saveName(device.store, name);
        return own === undefined ? client.command({ do: 'play', name }) : client.rename(name);
      }
      case 'room-change-game':
      case 'room-next-game': {
        const plan = await frontEnd.askPlan();
        return plan && client.command({ do: 'plan', plan });
      }
      case 'room-csv': {
        const { name, text } = standingsFile(this.#overview);
        return frontEnd.saveFile(name, text);
      }
      case 'room-replays':
        return this.#chooseReplay(undefined);
      case 'rules':
        return frontEnd.showRules();
      case 'room-leave':
        return this.#leave();
    }
  }

  openToNetwork(): Promise<void> {
    return showingProblems(this.#context, () => this.client.openToNetwork());
  }

  /** Whether there is anything to do about a player. */
  get canChoosePlayers(): boolean {
    const { isHost, isClosed, phase } = this.#overview;
    return (isHost && !isClosed) || phase === 'over';
  }

  /** Offers what can be done about one player: watching their replays, renaming, removing. */
  async choosePlayer({ player, name }: Row): Promise<void> {
    const { frontEnd, messages } = this.#context;
    const { isHost, isClosed, replays } = this.#overview;
    if (!isHost || isClosed) return this.#chooseReplay(player);
    const hasReplays = replays.some(({ players }) => players.includes(player));
    const commands = [...(hasReplays ? ['room-replays'] : []), 'room-rename', 'room-remove'];
    const chosen = await frontEnd.choose(
      name,
      commands.map((each) => this.#item(each)),
    );
    if (chosen === 'room-replays') return this.#chooseReplay(player);
    if (chosen === 'room-rename') {
      const typed = await frontEnd.askName(name);
      if (typed !== undefined) this.client.command({ do: 'rename', player, name: typed });
    } else if (chosen === 'room-remove') {
      const question = messages.text('room-remove.question', { name });
      if (await frontEnd.confirm(question, messages.text('room-remove.note')))
        this.client.command({ do: 'remove', player });
    }
  }

  /** Shows a match with its real board. A race has only its small boards, which keep the deal secret. */
  enlarge(match: number): void {
    this.#dismissed.value = undefined;
    this.client.watch(match);
  }

  /** Goes from a match to the room. */
  dismissMatch(): void {
    const stage = this.stage.value;
    this.client.watch(undefined);
    this.#dismissed.value = stage;
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  get #overview(): Overview {
    return this.client.overview;
  }

  #item(command: string): CommandItem {
    return { command, label: this.#context.messages.text(command) };
  }

  #nameOf(player: number): string {
    return this.#overview.lines.find((line) => line.player === player)?.name ?? '–';
  }

  #listCommands(): CommandItem[] {
    const { isHost, isLocked, isClosed, player, phase, replays, players, terms } = this.#overview;
    const lock = isLocked ? 'room-unlock' : 'room-lock';
    const items = (...commands: (string | false)[]): CommandItem[] =>
      commands.filter((command) => command !== false).map((command) => this.#item(command));
    const hosts = isHost && !isClosed;
    if (phase === 'over' || isClosed) {
      const hasResults = phase === 'over';
      return items(
        hosts && 'room-next-game',
        replays.length > 0 && 'room-replays',
        hasResults && 'room-csv',
        hosts && 'room-close',
      );
    }
    if (!hosts) return items('rules', phase === 'lobby' && player !== undefined && 'online-name');
    if (phase !== 'lobby') return [...this.roundCommands, ...items(lock)];
    return [
      { ...this.#item('room-start'), isDisabled: players < (terms.format === 'race' ? 1 : 2) },
      ...items(
        player === undefined ? 'room-play-too' : 'room-only-watch',
        'room-add-computer',
        'room-change-game',
        lock,
      ),
    ];
  }

  #listTiles(): Tile[] {
    const rows = new Map(this.rows.value.map((row) => [row.player, row]));
    return this.client.boards
      .filter(({ players }) => players.some((player) => rows.has(player)))
      .map(({ match, players, winners, sketch }) => ({
        match,
        sketch,
        isOver: winners !== undefined,
        row: players.length === 1 ? rows.get(players[0]!) : undefined,
        players: players.map((player, seat) => ({
          name: this.#nameOf(player),
          isHere: rows.get(player)?.isHere ?? false,
          hasWon: winners?.includes(seat) ?? false,
        })),
      }));
  }

  #describeStatus(): string {
    const { text } = this.#context.messages;
    const { connection, roundLeftMs } = this.client;
    const { phase, isPaused, isClosed, isLocked, isHost, match, lines, player } = this.#overview;
    if (connection !== 'connected') return text('online-reconnecting');
    if (isClosed) return text('room-closed');
    if (isPaused) return text('room-paused');
    if (phase === 'between')
      return text('room-next-round', { seconds: Math.ceil(roundLeftMs / 1000) });
    if (phase === 'over') return isHost ? '' : text('room-wait-next-game');
    if (phase === 'lobby')
      return text(
        !isHost ? 'room-wait-start' : isLocked ? 'room-locked' : 'online-waiting-for-players',
      );
    if (this.seesAll)
      return text('room-still-playing', {
        count: lines.filter(({ isPlaying }) => isPlaying).length,
      });
    return text(
      match === undefined && player !== undefined ? 'room-wait-round' : 'room-wait-others',
    );
  }

  /** Offers the replays of one player, or of all. */
  async #chooseReplay(player: number | undefined): Promise<void> {
    const { frontEnd, messages } = this.#context;
    const { replays, round: rounds } = this.#overview;
    const items = replays
      .filter(({ players }) => player === undefined || players.includes(player))
      .map(({ match, round, players }) => {
        const names = players.map((each) => this.#nameOf(each)).join(', ');
        const label = rounds > 1 ? `${messages.text('room-round', { round })}: ${names}` : names;
        return { command: String(match), label };
      });
    const chosen =
      items.length > 1
        ? await frontEnd.choose(messages.text('room-replays'), items)
        : items[0]?.command;
    const replay = chosen === undefined ? undefined : await this.client.fetchReplay(Number(chosen));
    if (replay) await frontEnd.watch(replay);
  }

  async #leave(): Promise<void> {
    const { frontEnd, messages, device } = this.#context;
    const { isHost, isClosed, phase, player } = this.#overview;
    const costsNothing = isClosed || (!isHost && (player === undefined || phase === 'over'));
    const note = messages.text(isHost ? 'room-leave.host' : 'room-leave.note');
    if (!costsNothing && !(await frontEnd.confirm(messages.text('room-leave.question'), note)))
      return;
    const { room } = parseLink(this.client.link);
    this.client.leave();
    // The launcher leads a host back to the room, but does not remind a player who has left.
    const seat = isHost ? undefined : await seatsOn(device.store).read(room);
    if (seat) await seatsOn(device.store).keep(room, { ...seat, isOver: true });
    frontEnd.leave();
  }
}
