import { playerName } from '../../i18n/wording.ts';
import type { Session } from '../../play/session.ts';
import type { Area } from '../canvas.ts';
import { SOFT } from '../inks.ts';
import type { Key } from '../input.ts';
import type { Kit } from '../screen.ts';
import { widthOf } from '../text.ts';
import { dialogBox } from '../ui/box.ts';

/** The window has lost the keyboard: a game that runs by itself stops, and no key stays held. */
export function lookAway(session: Session): void {
  if (session.definition.realTime && session.ticking) session.pause();
  else session.releaseAll();
}

export function pauseUnseen(session: Session): void {
  if (!session.result && (session.phase === 'playing' || session.phase === 'counting'))
    session.pause();
}

function lift(session: Session): void {
  if (session.phase === 'handover') session.takeOver();
  else session.resume();
}

/** Whether a key ends a pause or a hand-over. If so, it is ended. */
export function liftsCurtain(session: Session, { code }: Key): boolean {
  const isDown = session.phase === 'paused' || session.phase === 'handover';
  if (!isDown || (code !== 'Enter' && code !== 'Space')) return false;
  lift(session);
  return true;
}

/** What lies over a match that is not running: the pause, the hand-over or the count. */
export function drawCurtain(
  area: Area,
  { messages, accent }: Kit,
  session: Session,
  isWaiting = false,
): void {
  const { text } = messages;
  const { phase, count, billing, awaited = 0 } = session;
  if (phase === 'counting') {
    return area.centre(1, `   ${count}   `, { fg: accent, inverse: true, bold: true });
  }
  const isHandover = phase === 'handover';
  const title = isHandover
    ? text('handover', { name: playerName(messages, billing.players, awaited) })
    : text('paused');
  const box = dialogBox(
    area,
    title,
    Math.min(area.width - 4, Math.max(30, widthOf(title) + 2)),
    1,
    accent,
  );
  if (isWaiting) return;
  box.centreSpans(0, [
    [`${text('key-Enter')} `, { bold: true }],
    [text(isHandover ? 'handover.ready' : 'resume'), SOFT],
  ]);
  area.onClick(() => lift(session));
}
