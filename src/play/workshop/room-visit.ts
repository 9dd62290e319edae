import { computed, signal } from '@preact/signals-core';
import { DEFAULT_MS, protocolPlayer } from '../../arena/protocol.ts';
import { Problem } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { parseLinkOrCode } from '../online/link.ts';
import { termsAt } from '../online/requests.ts';
import type { RoomClient } from '../online/room-client.ts';
import { joinAsProgram, playAsBot } from '../room/bot-seat.ts';
import { placeOf } from '../room/standings.ts';
import { whenTrue } from '../signals.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import type { WorkshopScreen } from './workshop-screen.ts';

/** The view model of a workshop's bot in a room. The bot runs in this device's sandbox. */
export class RoomVisit {
  /** Why the bot could not join, or how it last failed. */
  readonly fault = signal<string | undefined>(undefined);
  /** What the bot is doing, or undefined while it is in no room. */
  readonly status = computed(() => this.#describe());

  readonly #messages: Messages;
  readonly #workshop: WorkshopScreen;
  readonly #client = signal<RoomClient | undefined>(undefined);
  #sandbox: Sandbox | undefined;
  #state: 'out' | 'in' | 'closed' = 'out';

  constructor(messages: Messages, workshop: WorkshopScreen) {
    this.#messages = messages;
    this.#workshop = workshop;
  }

  /** Joins by a code or a link, and plays game after game. */
  async enter(typed: string, server: string): Promise<void> {
    if (this.#state !== 'out') return;
    this.#state = 'in';
    this.fault.value = undefined;
    try {
      await this.#play(typed, server);
    } catch (error) {
      this.fault.value = this.#messages.format(
        error instanceof Problem ? error : { id: 'load-failed' },
      );
    }
    this.#client.value = undefined;
    if (this.#state === 'in') this.#state = 'out';
  }

  close(): void {
    this.#state = 'closed';
    this.#client.value?.leave();
    this.#sandbox?.close();
  }

  async #play(typed: string, server: string): Promise<void> {
    const { library, runtime, contest } = this.#workshop;
    const invitation = parseLinkOrCode(typed, server);
    const checkGame = (game: string): void => {
      if (game !== contest.value.definition.rules.id)
        throw new Problem('room-plays-other', { game: this.#messages.text(`game-${game}`) });
    };
    checkGame((await termsAt(invitation)).game);
    const program = await this.#workshop.program();
    const client = await joinAsProgram(invitation, library.current.value.name);
    this.#client.value = client;
    if (this.#state === 'closed') return client.leave();
    while (client.connection !== 'closed') {
      await playAsBot(client, {
        playerFor: (played) => {
          checkGame(played.definition.rules.id);
          this.#sandbox?.close();
          this.#sandbox = new Sandbox(program, runtime.startThread);
          return protocolPlayer(played, this.#sandbox, DEFAULT_MS);
        },
        onFailure: (reason) => void (this.fault.value = this.#messages.format(reason)),
      });
      const { game } = client.overview;
      await whenTrue(() => client.connection === 'closed' || client.overview.game !== game);
    }
    if (client.trouble) throw new Problem(client.trouble.id, client.trouble.values);
  }

  #describe(): string | undefined {
    const client = this.#client.value;
    if (!client) return undefined;
    const { text } = this.#messages;
    const { name } = this.#workshop.library.current.value;
    if (client.connection !== 'connected') return text('online-reconnecting');
    return (
      placeOf(this.#messages, client.overview, 'bot-to-room.place') ??
      text('bot-in-room', { bot: name })
    );
  }
}
