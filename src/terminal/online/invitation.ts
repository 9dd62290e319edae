import { Problem } from '../../engine/message.ts';
import type { Lobby } from '../../play/online/online-match-screen.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import type { App } from '../app.ts';
import type { Span } from '../canvas.ts';
import { GREY } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import { type Key, nameOf } from '../input.ts';
import { drawLink, handleLinkKey, type SharedLink } from '../ui/link.ts';

const NETWORK_KEY = 'O';

export interface RoomContext {
  readonly app: App;
  readonly game: LoadedGame;
  readonly client: RoomClient;
}

function sharedLinkOf(context: RoomContext, link: string, title: string, more: Span[]): SharedLink {
  const { messages, accent } = context.game;
  const isLocal = context.client.isLinkLocal;
  const heading: Span = [title, { fg: accent, bold: true }];
  const label = `[ ${NETWORK_KEY}: ${messages.text('open-network')} ]`;
  const button: Span = [label, { fg: accent, bold: true }, () => openToNetwork(context)];
  const warning: Span[] = isLocal ? [[messages.text('online-link-is-local')], button] : [];
  return { link, isScannable: !isLocal, paragraphs: [heading, ...more, ...warning] };
}

/** The link that this player or spectator can share while the second seat is free. */
export function invitationOf(
  context: RoomContext,
  { isHost, title, settings, status }: Lobby,
): SharedLink {
  const { game, client } = context;
  const { text } = game.messages;
  return sharedLinkOf(context, isHost ? client.link : client.watchLink, title, [
    [`${text(`game-${game.id}`)} · ${settings}`, GREY],
    ...(isHost ? [[text('online-link.about')] as const] : []),
    [status, { bold: true }],
  ]);
}

function openToNetwork({ app, game, client }: RoomContext): void {
  client.openToNetwork().catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    app.notify(game.messages.format(error), { stays: true });
  });
}

/** Handles a key on the page that shows a link. Returns false if the page does not use it. */
export function handleSharedLinkKey(
  context: RoomContext,
  sharedLink: SharedLink,
  key: Key,
  back: () => void,
): boolean {
  if (!context.client.isLinkLocal || nameOf(key).toUpperCase() !== NETWORK_KEY) {
    return handleLinkKey(context.app, sharedLink, key, back);
  }
  if (key.action === 'press') openToNetwork(context);
  return true;
}

export function showWatchLink(context: RoomContext): Promise<void> {
  const { app, game, client } = context;
  const about = game.messages.text('online-watch-link.about');
  const sharedLink = (): SharedLink =>
    sharedLinkOf(context, client.watchLink, game.messages.text('online-invite-watchers'), [
      [about],
    ]);
  return app.show((done) => ({
    draw: (area) => drawLink(area, app, sharedLink(), done),
    key: (key) => handleSharedLinkKey(context, sharedLink(), key, done),
  }));
}
