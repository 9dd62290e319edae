// Online play in a terminal. Import this file on demand only, since it brings the client with it.
import { Problem } from '../../engine/phrase.ts';
import { loadMessages, type Messages } from '../../i18n/messages.ts';
import { loadOnlineMessages } from '../../i18n/online-wording.ts';
import { type Choice, choosePreset } from '../../play/choice.ts';
import { openRoom, probe } from '../../play/online/calls.ts';
import { linkOf, parseLink, serverAt } from '../../play/online/link.ts';
import { onlinePresets, playsOnline } from '../../play/online/offer.ts';
import { proposalFrom } from '../../play/online/proposal.ts';
import { holdsSeat, keepName, seatsHeld } from '../../play/online/seats.ts';
import { Shelf } from '../../play/shelf.ts';
import type { App } from '../app.ts';
import { loadKit } from '../kit.ts';
import type { Kit } from '../screen.ts';
import { dataFolder, FolderStore } from '../store.ts';
import { connect } from './connecting.ts';
import type { WayOut } from './dialogs.ts';
import { OnlinePage } from './match.ts';
import { askForRoom } from './opening.ts';
import { keepServer } from './server.ts';

async function onlineKit(game: string, shell: Messages): Promise<Kit> {
  const kit = await loadKit(game, shell);
  return {
    ...kit,
    messages: await loadMessages('online-terminal', await loadOnlineMessages(kit.messages)),
  };
}

/**
 * Stays in a link's room until the player leaves, and goes on to a new one if they ask for that.
 * Returns the room's game, or throws a Problem.
 */
export async function follow(app: App, link: string): Promise<string> {
  const { game: named, server } = parseLink(link);
  const kitOf = (id: string): Promise<Kit> => onlineKit(id, app.messages);
  const { messages } = await kitOf(named);
  const visit = await connect(app, messages, link, async (id) => (await kitOf(id)).definition);
  if (!visit) return named;
  const game = visit.definition.rules.id;
  const kit = await kitOf(game);
  void keepServer(app.shelf, server);
  const way = await app.show<WayOut>((done) => new OnlinePage({ app, kit, visit }, done));
  const { billing, setup } = visit.stage;
  if (way === 'new-game') await playOnline(app, kit, { ...billing, setup });
  return game;
}

/** The dialog Play online, and all that it leads to. */
export async function playOnline(app: App, { id }: Kit, choice: Choice): Promise<void> {
  const kit = await onlineKit(id, app.messages);
  const link = await askForRoom(app, kit, proposalFrom(kit.definition, choice));
  try {
    if (link) await follow(app, link);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    app.notify(kit.messages.say(error), { stays: true });
  }
}

interface Wishes {
  readonly preset?: string | undefined;
  readonly clock?: number | undefined;
  readonly name?: string | undefined;
}

/** The data folder, for what is done before the terminal is taken over. */
async function shelfFor({ name }: Wishes): Promise<Shelf> {
  const shelf = new Shelf(new FolderStore(dataFolder()));
  if (name !== undefined) await keepName(shelf, name);
  return shelf;
}

/** Opens a room. Returns the link to follow and the line to print, or throws a Problem. */
export async function host(
  { definition, messages }: Kit,
  address: string,
  wishes: Wishes,
): Promise<{ link: string; invitation: string }> {
  const choice = choosePreset(definition, wishes.preset ?? onlinePresets(definition)[0]);
  if (!playsOnline(definition, choice.setup)) throw new Problem('not-for-two');
  if (wishes.clock && definition.realTime) throw new Problem('online-has-no-turns');
  const server = serverAt(address);
  const shared = await probe(server);
  const terms = { ...choice, turnSeconds: wishes.clock ?? 0 };
  const link = await openRoom(await shelfFor(wishes), server, definition, terms);
  const { text } = await loadMessages('online-terminal', messages);
  return {
    link,
    invitation: text('online-send-link', { link: linkOf({ ...parseLink(link), server: shared }) }),
  };
}

/** The link as it was pasted, made whole, or else that of the latest unfinished game. */
export async function linkToJoin(pasted: string | undefined, wishes: Wishes): Promise<string> {
  const shelf = await shelfFor(wishes);
  const link = pasted ?? (await seatsHeld(shelf))[0]?.link;
  if (link === undefined) throw new Problem('online-no-seat');
  const invitation = parseLink(link);
  // A player with a seat waits an outage out. For anyone else the address may simply be wrong.
  if (!(await holdsSeat(shelf, invitation))) await probe(invitation.server);
  return linkOf(invitation);
}
