import { Problem } from '../../engine/phrase.ts';
import { termsInBrief } from '../../i18n/online-wording.ts';
import type { Visit } from '../../play/online/visit.ts';
import type { App } from '../app.ts';
import type { Span } from '../canvas.ts';
import { SOFT } from '../inks.ts';
import { type Key, nameOf } from '../input.ts';
import type { Kit } from '../screen.ts';
import { drawLink, type Handout, takesLinkKey } from '../ui/link.ts';

const NETWORK_KEY = 'O';

export interface VisitContext {
  readonly app: App;
  readonly kit: Kit;
  readonly visit: Visit;
}

function handoutOf(context: VisitContext, link: string, title: string, more: Span[]): Handout {
  const { messages, accent } = context.kit;
  const isLocal = context.visit.isLinkLocal;
  const heading: Span = [messages.text(title), { fg: accent, bold: true }];
  const label = `[ ${NETWORK_KEY}: ${messages.text('open-network')} ]`;
  const button: Span = [label, { fg: accent, bold: true }, () => openToNetwork(context)];
  const warning: Span[] = isLocal ? [[messages.text('online-link-is-local')], button] : [];
  return { link, hasQrCode: !isLocal, paragraphs: [heading, ...more, ...warning] };
}

/** What this viewer has to hand out while the second seat is free. */
export function invitationOf(context: VisitContext): Handout {
  const { kit, visit } = context;
  const { text } = kit.messages;
  const terms: Span = [
    `${text(`game-${kit.id}`)} · ${termsInBrief(kit.messages, visit.terms)}`,
    SOFT,
  ];
  const status = (waiting: string): Span => [
    text(visit.connection === 'connected' ? waiting : 'online-reconnecting'),
    { bold: true },
  ];
  return visit.news.viewer === 'spectator'
    ? handoutOf(context, visit.watchLink, 'online-watching', [
        terms,
        status('online-waiting-for-players'),
      ])
    : handoutOf(context, visit.link, 'online-invite', [
        terms,
        [text('online-link.about')],
        status('online-waiting'),
      ]);
}

function openToNetwork({ app, kit, visit }: VisitContext): void {
  visit.openToNetwork().catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    app.notify(kit.messages.say(error), { stays: true });
  });
}

/** Whether a key is one that a link's page offers. If so, it is obeyed. */
export function takesHandoutKey(
  context: VisitContext,
  handout: Handout,
  key: Key,
  back: () => void,
): boolean {
  if (!context.visit.isLinkLocal || nameOf(key).toUpperCase() !== NETWORK_KEY) {
    return takesLinkKey(context.app, handout, key, back);
  }
  if (key.action === 'press') openToNetwork(context);
  return true;
}

export function showWatchLink(context: VisitContext): Promise<void> {
  const { app, kit, visit } = context;
  const about = kit.messages.text('online-watch-link.about');
  const handout = (): Handout =>
    handoutOf(context, visit.watchLink, 'online-invite-watchers', [[about]]);
  return app.show((done) => ({
    draw: (area) => drawLink(area, app, handout(), done),
    key: (key) => takesHandoutKey(context, handout(), key, done),
  }));
}
