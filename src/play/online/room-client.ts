import { batch, computed, effect, signal, type Signal } from '@preact/signals-core';
import type { Definition } from '../../engine/definition.ts';
import { isForfeit } from '../../engine/forfeit.ts';
import { type Message, Problem } from '../../engine/message.ts';
import type { OnlineRules } from '../../engine/online.ts';
import {
  type ClientMessage,
  COUNT_BEAT_MS,
  type JoinRequest,
  type RoomSettings,
  type RoomState,
  type ServerMessage,
  type Update,
} from '../../engine/protocol.ts';
import { checkReplay, type Replay } from '../../engine/replay.ts';
import { loadGame } from '../../games/catalogue.ts';
import type { Device } from '../game-controller.ts';
import { Connection } from './connection.ts';
import { type Invitation, isLoopback, linkOf, parseLink } from './link.ts';
import { OnlineStage } from './online-stage.ts';
import { openToNetwork, probe } from './requests.ts';
import { isTemporary, retryDelayMs } from './retry.ts';
import { freshToken, holdsSeat, ownName, type SavedSeat, saveName, seatsOn } from './seats.ts';

export interface EntryOptions {
  /** For a front end that adapts a game's definition. */
  readonly definitionOf?: ((game: string) => Promise<Definition>) | undefined;
  /** If set, temporary failures are reported to it and retried until `signal` is aborted. */
  readonly onTrouble?: (reason: Message) => void;
  readonly signal?: AbortSignal;
}

interface JoinContext {
  readonly invitation: Invitation;
  readonly device: Pick<Device, 'store' | 'settings'>;
  readonly definition: Definition;
  readonly online: OnlineRules;
  /** The server's address for links. */
  readonly linkServer: string;
  readonly name: string;
  readonly seat: SavedSeat;
}

/** The data received from the server, which is available from the first update on. */
interface Joined {
  readonly state: RoomState;
  readonly stage: OnlineStage;
  readonly replay: Replay | undefined;
}

interface Status {
  readonly connection: 'connected' | 'reconnecting' | 'closed';
  readonly trouble?: Message | undefined;
}

const NO_DEADLINES = { start: Infinity, turn: Infinity, claim: Infinity };

/** A player's or spectator's client for an online room. It survives outages and rematches. */
export class RoomClient {
  readonly definition: Definition;
  /** The server sends these first, so they are set once `enter` has resolved. */
  settings!: RoomSettings;

  readonly #context: JoinContext;
  readonly #socket: Connection;
  readonly #joined = signal<Joined | undefined>(undefined);
  readonly #stage = computed(() => this.#joined.value!.stage);
  readonly #status = signal<Status>({ connection: 'reconnecting' });
  /** The server's address for links. */
  readonly #linkServer: Signal<string>;
  /** In `performance.now()` time. It is set again whenever a visible countdown should change. */
  readonly #deadlines = signal(NO_DEADLINES);
  #seat: SavedSeat;
  #isHidden = false;
  /** Whether the server has been told, on this connection, that the player is away. */
  #isAway = false;
  #countdownTimer: ReturnType<typeof setTimeout> | undefined;
  #unsubscribe = (): void => {};

  private constructor(context: JoinContext) {
    const { invitation, linkServer, definition } = (this.#context = context);
    this.definition = definition;
    this.#linkServer = signal(linkServer);
    this.#seat = context.seat;
    this.#socket = new Connection(invitation.server, {
      joinRequest: () => this.#joinRequest(),
      onMessage: (message) => batch(() => this.#onMessage(message)),
      onDisconnect: (reason, isFinal) => batch(() => this.#onDisconnect(reason, isFinal)),
    });
  }

  /**
   * Joins the room in a link: in this device's seat, or else a free seat, or else as a spectator.
   * It loads the room's game even if the link names another. Throws a Problem if joining fails.
   */
  static async enter(
    link: string,
    device: JoinContext['device'],
    options: EntryOptions = {},
  ): Promise<RoomClient> {
    const { definitionOf = loadGame, onTrouble, signal } = options;
    const invitation = parseLink(link);
    let { game } = invitation;
    for (let failures = 0; ; failures++) {
      try {
        return await RoomClient.#tryJoin({ ...invitation, game }, device, await definitionOf(game));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (
          error.id === 'other-game' &&
          game === invitation.game &&
          error.values['game'] !== game
        ) {
          game = String(error.values['game']);
          continue;
        }
        if (!onTrouble || !isTemporary(error, await holdsSeat(device.store, invitation)))
          throw error;
        onTrouble(error);
        await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures)));
        if (signal?.aborted) throw error;
      }
    }
  }

  static async #tryJoin(
    invitation: Invitation,
    device: JoinContext['device'],
    definition: Definition,
  ): Promise<RoomClient> {
    const { store } = device;
    const online = definition.online ?? {};
    const linkServer = await probe(invitation.server);
    const seats = seatsOn(store);
    const saved = await seats.read(invitation.room);
    const token = saved?.token ?? freshToken();
    const fresh = { link: linkOf(invitation), token, isHeld: false, isOver: false };
    const seat = { ...(saved?.isHeld ? saved : fresh), visitedAt: Date.now() };
    if (!invitation.watches) await seats.keep(invitation.room, seat);
    const name = await ownName(store);
    const client = new RoomClient({
      invitation,
      device,
      definition,
      online,
      linkServer,
      name,
      seat,
    });
    await new Promise<void>((resolve) => {
      effect(function () {
        // When the room has moved to another process, the next attempt follows at once.
        if (!client.#joined.value && (client.trouble?.id ?? 'room-moved') === 'room-moved') return;
        this.dispose();
        resolve();
      });
    });
    const { trouble } = client;
    if (!trouble) return client;
    client.close();
    throw new Problem(trouble.id, trouble.values);
  }

  get state(): RoomState {
    return this.#joined.value!.state;
  }

  /** A rematch brings a new stage. */
  get stage(): OnlineStage {
    return this.#stage.value;
  }

  /** The server sends it when the match is over. */
  get replay(): Replay | undefined {
    return this.#joined.value!.replay;
  }

  get connection(): Status['connection'] {
    return this.#status.value.connection;
  }

  /** Why there is no connection. */
  get trouble(): Message | undefined {
    return this.#status.value.trouble;
  }

  /** The current number in the countdown before a real-time game resumes, or else 0. */
  get count(): number {
    const startsInMs = this.#deadlines.value.start - performance.now();
    return startsInMs < Infinity ? Math.max(1, Math.ceil(startsInMs / COUNT_BEAT_MS)) : 0;
  }

  /** The invitation link to share. */
  get link(): string {
    return linkOf({ ...this.#context.invitation, server: this.#linkServer.value, watches: false });
  }

  get watchLink(): string {
    return linkOf({ ...this.#context.invitation, server: this.#linkServer.value, watches: true });
  }

  /** Whether the links work only on this machine, because the server listens on loopback. */
  get isLinkLocal(): boolean {
    return (
      this.#linkServer.value === this.#context.invitation.server &&
      isLoopback(this.#linkServer.value)
    );
  }

  /** The time left for the turn, or Infinity without a turn clock. */
  get turnLeftMs(): number {
    return Math.max(0, this.#deadlines.value.turn - performance.now());
  }

  /** The time until the win can be claimed: 0 if it can now, Infinity if the opponent is here. */
  get claimInMs(): number {
    return Math.max(0, this.#deadlines.value.claim - performance.now());
  }

  /** Whether the match ended outside the game's rules: by resignation, claim or turn clock. */
  get isForfeited(): boolean {
    return isForfeit(this.state.result);
  }

  resign(): void {
    this.#send({ kind: 'resign', round: this.state.round });
  }

  claim(): void {
    this.#send({ kind: 'claim', round: this.state.round });
  }

  /** Offers a rematch, or accepts one. */
  rematch(): void {
    this.#send({ kind: 'rematch', round: this.state.round });
  }

  /** The name is saved for later games too. */
  rename(name: string): void {
    void saveName(this.#context.device.store, name);
    this.#send({ kind: 'rename', name: name.slice(0, 200) });
  }

  /** Makes the links work for other devices too. Throws a Problem. */
  async openToNetwork(): Promise<void> {
    this.#linkServer.value = await openToNetwork(this.#context.invitation.server);
  }

  /** Stops the turn clock from starting if the opponent joins while the host's page is hidden. */
  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    if (this.connection !== 'connected') return;
    const awaitsClock = this.settings.turnSeconds > 0 && this.state.phase === 'waiting';
    const isAway = isHidden && (this.#isAway || awaitsClock) && this.state.viewer !== 'spectator';
    if (isAway !== this.#isAway) this.#socket.send({ kind: isAway ? 'pause' : 'resume' });
    this.#isAway = isAway;
  }

  /** Leaves the room. The seat stays reserved for this device. */
  close(): void {
    this.#status.value = { connection: 'closed' };
    this.#socket.close();
    clearTimeout(this.#countdownTimer);
    this.#closeStage();
  }

  #send(message: ClientMessage): void {
    if (this.connection === 'connected') this.#socket.send(message);
    else this.stage.events.emit('refusal', { id: 'not-connected' });
  }

  #joinRequest(): JoinRequest {
    const { invitation, name } = this.#context;
    const { room, game, watches } = invitation;
    const { token, isHeld } = this.#seat;
    const wish = watches ? 'watch' : isHeld ? 'return' : 'play';
    return { room, game, rules: this.definition.rules.version, token, name, wish };
  }

  #onMessage(message: ServerMessage): void {
    if (message.kind === 'terms') this.settings = message.terms;
    else if (message.kind === 'update') this.#update(message);
    else if (message.kind === 'refusal' && this.#joined.value) {
      // A move that was in flight when the match ended shows no error, as that would hide the
      // result.
      const isLate = message.reason.id === 'game-over' && this.stage.result !== undefined;
      if (!isLate) this.stage.events.emit('refusal', message.reason);
    }
  }

  #update(update: Update): void {
    const { news: state, times } = update;
    const sameMatch =
      this.#joined.value?.state.round === state.round ? this.#joined.value : undefined;
    const now = performance.now();
    this.#joined.value = {
      state,
      stage: sameMatch?.stage ?? this.#newStage(update),
      replay: update.replay ? checkReplay(update.replay) : sameMatch?.replay,
    };
    this.#status.value = { connection: 'connected' };
    this.#countDown({
      start: now + times.startsInMs,
      turn: now + times.turnEndsInMs,
      claim: now + times.claimInMs,
    });
    this.#saveSeat();
    this.setHidden(this.#isHidden);
    this.stage.applyUpdate(update);
  }

  #newStage(firstUpdate: Update): OnlineStage {
    const { definition, online, device } = this.#context;
    const send = (message: ClientMessage): void => this.#socket.send(message);
    const isRematch = this.#joined.value !== undefined;
    const stage = new OnlineStage(
      { definition, online, terms: this.settings, send, isRematch },
      firstUpdate,
    );
    this.#closeStage();
    this.#unsubscribe = device.settings.applyTo(stage);
    return stage;
  }

  #closeStage(): void {
    this.#unsubscribe();
    this.#joined.peek()?.stage.close();
  }

  #saveSeat(): void {
    const isOver = this.state.phase === 'over';
    if (this.state.viewer === 'spectator') return;
    if (this.#seat.isHeld && this.#seat.isOver === isOver) return;
    this.#seat = { ...this.#seat, isHeld: true, isOver };
    void seatsOn(this.#context.device.store).keep(this.#context.invitation.room, this.#seat);
  }

  /**
   * Forgets a seat whose room is gone. One that was ever held keeps its token, since the room may
   * exist on another server.
   */
  #releaseSeat(): void {
    const { invitation, device } = this.#context;
    const seats = seatsOn(device.store);
    if (!this.#seat.isHeld) void seats.remove(invitation.room);
    else if (this.#seat.link.startsWith(invitation.server)) {
      void seats.keep(invitation.room, { ...this.#seat, isOver: true });
    }
  }

  /** Sets the deadlines, and sets them again each time a visible countdown goes down by one. */
  #countDown(deadlines: typeof NO_DEADLINES): void {
    this.#deadlines.value = { ...deadlines };
    const startsInMs = deadlines.start - performance.now();
    const nextStepIn = (leftMs: number, stepMs: number): number =>
      leftMs > 0 && leftMs < Infinity ? leftMs % stepMs || stepMs : Infinity;
    const wait = Math.min(
      nextStepIn(startsInMs, COUNT_BEAT_MS),
      nextStepIn(this.turnLeftMs, 1000),
      nextStepIn(this.claimInMs, 1000),
    );
    clearTimeout(this.#countdownTimer);
    if (wait < Infinity)
      this.#countdownTimer = setTimeout(() => this.#countDown(deadlines), Math.ceil(wait));
  }

  #onDisconnect(reason: Message, isFinal: boolean): void {
    const stage = this.#joined.value?.stage;
    const isRefused = reason.id === 'store-down' && stage?.isSending === true;
    this.#isAway = false;
    this.#status.value = { connection: isFinal ? 'closed' : 'reconnecting', trouble: reason };
    this.#countDown(NO_DEADLINES);
    if (reason.id === 'no-such-room') this.#releaseSeat();
    if (isRefused) stage.events.emit('refusal', reason);
    stage?.suspend(isRefused);
  }
}
