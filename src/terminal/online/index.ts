// Online play in a terminal. Import this file lazily, since it pulls in the network client.
import type { Definition } from '../../engine/definition.ts';
import { Problem } from '../../engine/message.ts';
import { choosePreset, type GameChoice } from '../../play/choice.ts';
import {
  type Invitation,
  linkOf,
  parseLink,
  parseLinkOrCode,
  serverAt,
} from '../../play/online/link.ts';
import { planForFriends } from '../../play/online/offer.ts';
import { onlinePresets, playsOnline } from '../../play/online/presets.ts';
import { openRoom, probe, withRoomId } from '../../play/online/requests.ts';
import { holdsSeat, ownName, saveName, seatsHeld } from '../../play/online/seats.ts';
import { showingProblems } from '../../play/screens/front-end.ts';
import type { Store } from '../../play/store.ts';
import type { App } from '../app.ts';
import { contextFor } from '../front-end.ts';
import type { LoadedGame } from '../game-ui.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { openStore } from '../open-store.ts';
import { stayInRoom } from '../room/stay.ts';
import { connect } from './connecting.ts';
import { OnlineMatchLayer } from './match.ts';
import { askForName, askForRoom } from './opening.ts';
import { lastServer, saveLastServer } from './server.ts';

/** Someone who is new to a room with a host gives their name first. Returns false if they cancel. */
async function introduce(app: App, invitation: Invitation): Promise<boolean> {
  if (invitation.game || invitation.watches || (await holdsSeat(app.store, invitation)))
    return true;
  const name = await askForName(app, app, await ownName(app.store));
  if (name !== undefined) await saveName(app.store, name);
  return name !== undefined;
}

/**
 * Joins the room in a link and stays until the player leaves, then opens a new room if they ask for
 * one. Returns the id of the room's game, or throws a Problem.
 */
export async function joinRoom(
  app: App,
  link: string,
  isNamed = false,
): Promise<string | undefined> {
  const invitation = await withRoomId(parseLink(link));
  if (!isNamed && !(await introduce(app, invitation))) return undefined;
  const definitionOf = async (id: string): Promise<Definition> => (await loadGameUi(id)).definition;
  const client = await connect(app, app.messages, linkOf(invitation), definitionOf);
  if (!client) return invitation.game;
  void saveLastServer(app.store, invitation.server);
  if (client.isHosted) {
    await stayInRoom(app, client);
    return client.terms.game;
  }
  const game = await loadGameUi(client.definition.rules.id);
  const next = await app.show<GameChoice | undefined>(
    (done) => new OnlineMatchLayer({ app, game, client }, done),
  );
  if (next) await playOnline(app, game, next);
  return game.id;
}

/** Shows the Play online dialog, then plays in the room that the player opens or joins. */
export function playOnline(app: App, game: LoadedGame, choice: GameChoice): Promise<void> {
  return showingProblems(contextFor(app, game, {}), async () => {
    const link = await askForRoom(app, game, choice);
    if (link) await joinRoom(app, link);
  });
}

interface JoinOptions {
  readonly preset?: string | undefined;
  readonly clock?: number | undefined;
  /** The server of a room that is named by its code. */
  readonly online?: string | undefined;
  readonly name?: string | undefined;
}

/** Opens the store without an App, for work done before the full-screen UI starts. */
async function storeFor({ name }: JoinOptions): Promise<Store> {
  const store = await openStore();
  if (name !== undefined) await saveName(store, name);
  return store;
}

/** Opens a room. Returns the link to follow and the line to print, or throws a Problem. */
export async function host(
  { definition, messages }: LoadedGame,
  address: string,
  options: JoinOptions,
): Promise<{ link: string; invitation: string }> {
  const choice = choosePreset(definition, options.preset ?? onlinePresets(definition)[0]);
  if (!playsOnline(definition, choice.setup)) throw new Problem('not-for-two');
  if (options.clock && definition.realTime) throw new Problem('online-has-no-turns');
  const server = serverAt(address);
  const linkServer = await probe(server);
  const plan = planForFriends(definition, choice, options.clock);
  const link = await openRoom(await storeFor(options), server, plan);
  const { text } = messages;
  return {
    link,
    invitation: text('online-send-link', {
      link: linkOf({ ...parseLink(link), server: linkServer }),
    }),
  };
}

/** The full form of the pasted link or code or, without one, the link of the latest unfinished game. */
export async function linkToJoin(
  pasted: string | undefined,
  options: JoinOptions,
): Promise<string> {
  const store = await storeFor(options);
  const link = pasted ?? (await seatsHeld(store))[0]?.link;
  if (link === undefined) throw new Problem('online-no-seat');
  const server = options.online ? serverAt(options.online) : await lastServer(store);
  const invitation = await withRoomId(parseLinkOrCode(link, server));
  // A player with a seat waits for the server to return. Anyone else may have a wrong address.
  if (!(await holdsSeat(store, invitation))) await probe(invitation.server);
  return linkOf(invitation);
}
