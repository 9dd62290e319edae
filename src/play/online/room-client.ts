import { batch, computed, signal, type Signal } from '@preact/signals-core';
import type { Definition } from '../../engine/definition.ts';
import { type Message, Problem } from '../../engine/message.ts';
import {
  type Board,
  type ClientMessage,
  COUNT_BEAT_MS,
  type HostCommand,
  type JoinRequest,
  type MatchState,
  type Overview,
  type ServerMessage,
  type Update,
} from '../../engine/protocol.ts';
import { checkReplay, type Replay } from '../../engine/replay.ts';
import type { Terms } from '../../engine/room-terms.ts';
import { loadGame } from '../../games/catalogue.ts';
import type { Settings } from '../settings.ts';
import { whenTrue } from '../signals.ts';
import { Connection } from './connection.ts';
import { Countdowns } from './countdowns.ts';
import { type Invitation, isLoopback, linkOf } from './link.ts';
import { OnlineStage } from './online-stage.ts';
import { openToNetwork } from './requests.ts';

export interface ClientOptions {
  readonly invitation: Invitation;
  /** The server's address for links. */
  readonly linkServer: string;
  readonly token: string;
  readonly name: string;
  /** Whether the room is known to have this token. */
  readonly isKnown?: boolean | undefined;
  readonly isProgram?: boolean | undefined;
  /** For a front end that adapts a game's definition, or loads more with it. */
  readonly definitionOf?: ((game: string) => Promise<Definition>) | undefined;
  readonly settings?: Settings | undefined;
}

interface Status {
  readonly connection: 'connected' | 'reconnecting' | 'closed';
  readonly trouble?: Message | undefined;
}

/** A client for an online room. It survives outages, and follows the room from game to game. */
export class RoomClient {
  /** Why the server has refused a request that was not about a match. */
  readonly refusal = signal<Message | undefined>(undefined);

  readonly #options: ClientOptions;
  readonly #socket: Connection;
  readonly #room = signal<{ overview: Overview; definition: Definition } | undefined>(undefined);
  /** The latest match that this client has played in or watched. */
  readonly #match = signal<{ state: MatchState; stage: OnlineStage } | undefined>(undefined);
  readonly #stage = computed(() => this.#match.value?.stage);
  readonly #status = signal<Status>({ connection: 'reconnecting' });
  readonly #boards = signal<ReadonlyMap<number, Board>>(new Map());
  readonly #replays = signal<ReadonlyMap<number, Replay>>(new Map());
  readonly #watched = signal<number | undefined>(undefined);
  readonly #linkServer: Signal<string>;
  readonly #countdowns = new Countdowns();
  /** The time that was left of the round when the host paused it. */
  readonly #frozenMs = signal(Infinity);
  /** Messages wait here while a game's code is being loaded. */
  #backlog: ServerMessage[] | undefined;
  #isHidden = false;
  /** Whether the server has been told, on this connection, that the player is away. */
  #isAway = false;
  #unsubscribe = (): void => {};

  private constructor(options: ClientOptions) {
    this.#options = options;
    this.#linkServer = signal(options.linkServer);
    this.#socket = new Connection(options.invitation.server, {
      joinRequest: () => this.#joinRequest(),
      onMessage: (message) => batch(() => this.#onMessage(message)),
      onDisconnect: (reason, isFinal) => batch(() => this.#onDisconnect(reason, isFinal)),
    });
  }

  /** Joins a room. Throws a Problem if the first attempt fails. */
  static async connect(options: ClientOptions): Promise<RoomClient> {
    const client = new RoomClient(options);
    // When the room has moved to another process, the next attempt follows at once.
    const hasFailed = (): boolean => (client.trouble?.id ?? 'room-moved') !== 'room-moved';
    const isReady = (): boolean =>
      client.#room.value !== undefined && (client.isHosted || client.#match.value !== undefined);
    await whenTrue(() => isReady() || hasFailed());
    const { trouble } = client;
    if (!trouble) return client;
    client.close();
    throw new Problem(trouble.id, trouble.values);
  }

  get overview(): Overview {
    return this.#room.value!.overview;
  }

  get terms(): Terms {
    return this.overview.terms;
  }

  get definition(): Definition {
    return this.#room.value!.definition;
  }

  get isHosted(): boolean {
    return this.terms.format !== 'friend';
  }

  /** The match that the viewer now plays in or watches, once it has arrived. */
  get currentStage(): OnlineStage | undefined {
    const { match, phase } = this.overview;
    const stage = this.#stage.value;
    const isCurrent = phase === 'playing' && stage?.matchId === (this.#watched.value ?? match);
    return isCurrent ? stage : undefined;
  }

  /** Of the latest match. Two friends always have one. */
  get stage(): OnlineStage {
    return this.#stage.value!;
  }

  get state(): MatchState {
    return this.#match.value!.state;
  }

  /** The replay of two friends' match, which comes with its result. */
  get replay(): Replay | undefined {
    return this.#replays.value.get(this.stage.matchId);
  }

  /** The small boards of the present round, for the host and spectators. */
  get boards(): Board[] {
    return [...this.#boards.value.values()];
  }

  get connection(): Status['connection'] {
    return this.#status.value.connection;
  }

  /** Why there is no connection. */
  get trouble(): Message | undefined {
    return this.#status.value.trouble;
  }

  /** The invitation link to share. */
  get link(): string {
    return linkOf(this.#invitation(false));
  }

  get watchLink(): string {
    return linkOf(this.#invitation(true));
  }

  /** Whether the links work only on this machine, because the server listens on loopback. */
  get isLinkLocal(): boolean {
    return (
      this.#linkServer.value === this.#options.invitation.server &&
      isLoopback(this.#linkServer.value)
    );
  }

  /** The current number in the countdown before a match starts or resumes, or else 0. */
  get count(): number {
    const startsInMs = this.#countdowns.leftMs('start');
    return startsInMs < Infinity ? Math.max(1, Math.ceil(startsInMs / COUNT_BEAT_MS)) : 0;
  }

  /** The time left for the turn, or Infinity without a turn clock. */
  get turnLeftMs(): number {
    return this.#countdowns.leftMs('turn');
  }

  /** The time until the win can be claimed: 0 if it can now, Infinity if the opponent is here. */
  get claimInMs(): number {
    return this.#countdowns.leftMs('claim');
  }

  /** The time left of the round, or of the break after it. */
  get roundLeftMs(): number {
    const mostMs = this.overview.phase === 'playing' ? this.terms.minutes * 60_000 : Infinity;
    if (this.overview.isPaused) return this.#frozenMs.value;
    const leftMs = this.#countdowns.leftMs('round');
    // The round's clock starts after the countdown.
    return leftMs < Infinity ? Math.min(leftMs, mostMs) : Infinity;
  }

  resign(): void {
    this.#send({ kind: 'resign', match: this.state.match });
  }

  claim(): void {
    this.#send({ kind: 'claim', match: this.state.match });
  }

  /** Offers a rematch, or accepts one. */
  rematch(): void {
    this.#send({ kind: 'rematch', match: this.state.match });
  }

  rename(name: string): void {
    this.#send({ kind: 'rename', name: name.slice(0, 200) });
  }

  command(command: HostCommand): void {
    this.#send({ kind: 'host', command });
  }

  /** Follows one of the round's matches as a spectator, or none. */
  watch(match: number | undefined): void {
    this.#watched.value = match;
    this.#socket.send({ kind: 'watch', match });
  }

  /** Resolves with undefined if the connection is lost or the server refuses. */
  async fetchReplay(match: number): Promise<Replay | undefined> {
    const replay = (): Replay | undefined => this.#replays.value.get(match);
    const refusal = this.refusal.value;
    if (!replay()) this.#send({ kind: 'replay', match });
    await whenTrue(
      () => !!replay() || this.connection !== 'connected' || this.refusal.value !== refusal,
    );
    return replay();
  }

  /** Makes the links work for other devices too. Throws a Problem. */
  async openToNetwork(): Promise<void> {
    this.#linkServer.value = await openToNetwork(this.#options.invitation.server);
  }

  /** Stops the turn clock from starting if the friend joins while the inviter's page is hidden. */
  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    if (this.connection !== 'connected' || this.isHosted) return;
    const awaitsClock = this.terms.turnSeconds > 0 && this.state.phase === 'waiting';
    const isAway = isHidden && (this.#isAway || awaitsClock) && this.state.viewer !== 'spectator';
    if (isAway !== this.#isAway) this.#socket.send({ kind: isAway ? 'pause' : 'resume' });
    this.#isAway = isAway;
  }

  /** Tells the room not to wait for this player, and closes. */
  leave(): void {
    this.#socket.send({ kind: 'leave' });
    this.close();
  }

  /** Disconnects. The seat stays reserved for this device. */
  close(): void {
    this.#status.value = { connection: 'closed' };
    this.#socket.close();
    this.#countdowns.clear();
    this.#closeStage();
  }

  #invitation(watches: boolean): Invitation {
    const game = this.isHosted ? undefined : this.terms.game;
    return { ...this.#options.invitation, server: this.#linkServer.value, game, watches };
  }

  #send(message: ClientMessage): void {
    if (this.connection === 'connected') this.#socket.send(message);
    else this.#refuse({ id: 'not-connected' });
  }

  #refuse(reason: Message): void {
    const stage = this.isHosted ? this.currentStage : this.#stage.value;
    // A move that was in flight when the match ended shows no error, as that would hide the result.
    if (reason.id === 'game-over' && stage?.result) return;
    if (stage && (!this.isHosted || !stage.result)) stage.events.emit('refusal', reason);
    else this.refusal.value = reason;
  }

  #joinRequest(): JoinRequest {
    const { invitation, name, token, isKnown, isProgram = false } = this.#options;
    const { player, isHost } = this.#room.peek()?.overview ?? {};
    const returns = isKnown || isHost || player !== undefined;
    const wish = invitation.watches ? 'watch' : returns ? 'return' : 'play';
    return { room: invitation.room, token, name, wish, isProgram };
  }

  #onMessage(message: ServerMessage): void {
    if (this.#backlog) return void this.#backlog.push(message);
    switch (message.kind) {
      case 'overview': {
        const { definition } = this.#room.value ?? {};
        if (definition?.rules.id === message.overview.terms.game)
          return this.#applyOverview(message.overview, message.endsInMs, definition);
        return void this.#loadGame(message.overview, message.endsInMs);
      }
      case 'update':
        return this.#update(message);
      case 'boards': {
        const changed = message.boards.map((board) => [board.match, board] as const);
        this.#boards.value = new Map([...this.#boards.value, ...changed]);
        return;
      }
      case 'replay':
        this.#replays.value = new Map([[message.match, checkReplay(message.replay)]]);
        return;
      case 'refusal':
        if (this.#room.value) this.#refuse(message.reason);
    }
  }

  async #loadGame(overview: Overview, endsInMs: number): Promise<void> {
    const backlog: ServerMessage[] = (this.#backlog = []);
    const { definitionOf = loadGame } = this.#options;
    const definition = await definitionOf(overview.terms.game).catch(() => undefined);
    if (this.#backlog !== backlog || this.connection === 'closed') return;
    this.#backlog = undefined;
    batch(() => {
      if (definition?.rules.version !== overview.terms.rules) {
        this.#socket.close();
        return this.#onDisconnect({ id: definition ? 'other-version' : 'load-failed' }, true);
      }
      this.#applyOverview(overview, endsInMs, definition);
      for (const message of backlog) this.#onMessage(message);
    });
  }

  #applyOverview(overview: Overview, endsInMs: number, definition: Definition): void {
    const before = this.#room.value?.overview;
    const isBack = this.connection !== 'connected';
    this.#room.value = { overview, definition };
    if (!this.isHosted) return;
    this.#status.value = { connection: 'connected' };
    this.#frozenMs.value = endsInMs;
    this.#countdowns.set({ round: overview.isPaused ? Infinity : endsInMs });
    if (before?.game !== overview.game || before.round !== overview.round) {
      this.#boards.value = new Map();
      this.#watched.value = undefined;
    } else if (isBack && this.#watched.value !== undefined) {
      this.watch(this.#watched.value);
    }
  }

  #update(update: Update): void {
    const { news: state, times } = update;
    const last = this.#match.value;
    const isSame = last?.state.match === state.match;
    this.#match.value = { state, stage: isSame ? last.stage : this.#newStage(update) };
    if (this.connection !== 'connected') this.#status.value = { connection: 'connected' };
    const { startsInMs: start, turnEndsInMs: turn, claimInMs: claim } = times;
    this.#countdowns.set({ start, turn, claim });
    this.setHidden(this.#isHidden);
    this.stage.applyUpdate(update);
  }

  #newStage(firstUpdate: Update): OnlineStage {
    const { definition, terms } = this;
    const send = (message: ClientMessage): void => this.#socket.send(message);
    const isSurprise = this.isHosted || this.#match.value !== undefined;
    const stage = new OnlineStage({ definition, terms, send, isSurprise }, firstUpdate);
    this.#closeStage();
    this.#unsubscribe = this.#options.settings?.applyTo(stage) ?? this.#unsubscribe;
    return stage;
  }

  #closeStage(): void {
    this.#unsubscribe();
    this.#match.peek()?.stage.close();
  }

  #onDisconnect(reason: Message, isFinal: boolean): void {
    const stage = this.#match.value?.stage;
    const isRefused = reason.id === 'store-down' && stage?.isSending === true;
    this.#isAway = false;
    this.#backlog = undefined;
    this.#status.value = { connection: isFinal ? 'closed' : 'reconnecting', trouble: reason };
    this.#countdowns.clear();
    if (isRefused) stage.events.emit('refusal', reason);
    stage?.suspend(isRefused);
  }
}
