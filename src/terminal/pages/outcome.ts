import type { Kinds } from '../../engine/game.ts';
import { dailyLine, headline, recordLine } from '../../i18n/wording.ts';
import { today } from '../../play/days.ts';
import type { Span } from '../canvas.ts';
import { SOFT } from '../inks.ts';
import type { PageContext } from '../screen.ts';
import { adviceOf } from './advice.ts';
import type { EndButton, Outcome } from './end.ts';
import type { MatchDialogs } from './match-dialogs.ts';

function recordOf({ kit: { messages, accent }, table }: PageContext<Kinds>): Span[] {
  const { standing, session } = table;
  const style = standing?.fallen.length ? { fg: accent, bold: true } : SOFT;
  if (standing) return [[recordLine(messages, standing), style]];
  return session.assisted ? [[messages.text('no-record-assisted'), SOFT]] : [];
}

/** How the match on the table has ended, and the ways on from there. */
export function outcomeOf(context: PageContext<Kinds>, dialogs: MatchDialogs): Outcome {
  const { kit, table } = context;
  const { messages, definition, screen } = kit;
  const { text, say } = messages;
  const { session, daily } = table;
  const result = session.result!;
  const { findings = [], better, turningPoint: point } = session.advice.review ?? {};
  const { text: more, buttons = [], laterButtons = [] } = screen.epilogue?.(context) ?? {};
  const sentences = [
    ...[...(definition.epilogue?.(session.scene, result) ?? []), ...findings].map(say),
    more,
    daily && dailyLine(messages, daily, today()),
  ];
  const button = (id: string, act: () => void): EndButton => ({ label: text(id), act });
  return {
    title: headline(messages, session.billing.players, result),
    news: [...sentences.flatMap((each): Span[] => (each ? [[each]] : [])), ...recordOf(context)],
    aside: adviceOf(messages, session),
    buttons: [
      ...buttons,
      button('play-again', () => table.start()),
      ...laterButtons,
      ...(better ? [button(better.label, () => dialogs.open('watch-better'))] : []),
      ...(point ? [button(point.label, () => session.undo(point.entries))] : []),
      button('watch-replay', () => dialogs.open('watch-replay')),
      ...(session.history.canUndo && !point ? [button('undo', () => table.undo())] : []),
      button('menu', () => dialogs.open('menu')),
    ],
  };
}
