// Entering a room from a device, which remembers its seats.
import { computed, effect } from '@preact/signals-core';
import { type Message, Problem } from '../../engine/message.ts';
import type { Device } from '../game-controller.ts';
import type { Store } from '../store.ts';
import { type Invitation, linkOf, parseLink } from './link.ts';
import { probe, withRoomId } from './requests.ts';
import { isTemporary, retryDelayMs } from './retry.ts';
import { type ClientOptions, RoomClient } from './room-client.ts';
import { freshToken, holdsSeat, ownName, type SavedSeat, seatsOn } from './seats.ts';

export interface EntryOptions extends Pick<ClientOptions, 'definitionOf'> {
  /** If set, temporary failures are reported to it and retried until `signal` is aborted. */
  readonly onTrouble?: (reason: Message) => void;
  readonly signal?: AbortSignal;
}

/** After these, there is no going back to the room. */
const FINAL = ['no-such-room', 'removed-from-room'];

/**
 * Forgets a seat whose room is gone. One that was ever held keeps its token, since the room may
 * exist on another server.
 */
function release(store: Store, { room, server }: Invitation, seat: SavedSeat): void {
  if (!seat.isHeld) void seatsOn(store).remove(room);
  else if (seat.link.startsWith(server)) void seatsOn(store).keep(room, { ...seat, isOver: true });
}

/** Keeps the saved seat up to date, so that the launcher can lead back to an unfinished game. */
function keepSeat(
  store: Store,
  invitation: Invitation,
  first: SavedSeat,
  client: RoomClient,
): void {
  let seat = first;
  const isOver = computed(() => {
    const { player, isHost, isClosed, phase } = client.overview;
    if (player === undefined && !isHost) return undefined;
    return client.isHosted ? isClosed || (phase === 'over' && !isHost) : !!client.state.result;
  });
  effect(function () {
    if (isOver.value !== undefined && !(seat.isHeld && seat.isOver === isOver.value)) {
      const link = linkOf({ ...parseLink(client.link), server: parseLink(seat.link).server });
      seat = { ...seat, link, isHeld: true, isOver: isOver.value };
      void seatsOn(store).keep(invitation.room, seat);
    }
    if (client.connection !== 'closed') return;
    if (FINAL.includes(client.trouble?.id ?? '')) release(store, invitation, seat);
    this.dispose();
  });
}

async function tryEntering(
  invitation: Invitation,
  { store, settings }: Pick<Device, 'store' | 'settings'>,
  { definitionOf }: EntryOptions,
): Promise<RoomClient> {
  const linkServer = await probe(invitation.server);
  const saved = await seatsOn(store).read(invitation.room);
  const token = saved?.token ?? freshToken();
  const fresh = { link: linkOf(invitation), token, isHeld: false, isOver: false };
  const seat = { ...(saved?.isHeld ? saved : fresh), visitedAt: Date.now() };
  if (!invitation.watches) await seatsOn(store).keep(invitation.room, seat);
  const identity = { token, name: await ownName(store), isKnown: seat.isHeld };
  const client = await RoomClient.connect({
    invitation,
    linkServer,
    ...identity,
    definitionOf,
    settings,
  }).catch((error: unknown) => {
    if (error instanceof Problem && FINAL.includes(error.id)) release(store, invitation, seat);
    throw error;
  });
  keepSeat(store, invitation, seat, client);
  return client;
}

/**
 * Joins the room in a link: in this device's seat, or else a free seat, or else as a spectator.
 * It loads the room's game even if the link names another. Throws a Problem if joining fails.
 */
export async function enterRoom(
  link: string,
  device: Pick<Device, 'store' | 'settings'>,
  options: EntryOptions = {},
): Promise<RoomClient> {
  const { onTrouble, signal } = options;
  const invitation = await withRoomId(parseLink(link));
  for (let failures = 0; ; failures++) {
    try {
      return await tryEntering(invitation, device, options);
    } catch (error) {
      if (!(error instanceof Problem) || !onTrouble) throw error;
      if (!isTemporary(error, await holdsSeat(device.store, invitation))) throw error;
      onTrouble(error);
      await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures)));
      if (signal?.aborted) throw error;
    }
  }
}
