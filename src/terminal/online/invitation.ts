import { termsInBrief } from '../../i18n/online-wording.ts';
import type { Visit } from '../../play/online/visit.ts';
import type { App } from '../app.ts';
import type { Span } from '../canvas.ts';
import { SOFT } from '../inks.ts';
import type { Kit } from '../screen.ts';
import type { Handout } from '../ui/link.ts';

export interface VisitContext {
  readonly app: App;
  readonly kit: Kit;
  readonly visit: Visit;
}

function handoutOf(context: VisitContext, link: string, title: string, more: Span[]): Handout {
  const { messages, accent } = context.kit;
  const isLocal = context.visit.isLinkLocal;
  const heading: Span = [messages.text(title), { fg: accent, bold: true }];
  const warning: Span[] = isLocal ? [[messages.text('online-link-is-local')]] : [];
  return { link, isLocal, paragraphs: [heading, ...more, ...warning] };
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

export function watchLinkOf(context: VisitContext): Handout {
  const about = context.kit.messages.text('online-watch-link.about');
  return handoutOf(context, context.visit.watchLink, 'online-invite-watchers', [[about]]);
}
