// What both front ends say about an online match.
import type { Definition, Scene } from '../engine/definition.ts';
import type { Kinds, Seat } from '../engine/game.ts';
import type { Phrase } from '../engine/phrase.ts';
import type { News, Terms } from '../engine/protocol.ts';
import type { Billing } from '../engine/replay.ts';
import { loadMessages, type Messages } from './messages.ts';
import { duration, playerName } from './wording.ts';

/** From here on the turn clock warns. */
export const LOW_TIME_MS = 10_000;

/** What is read of a `Visit`. */
interface Room {
  readonly definition: Definition;
  readonly terms: Terms;
  readonly news: News;
  readonly connection: string;
  readonly trouble: Phrase | undefined;
  readonly claimInMs: number;
  readonly isForfeited: boolean;
  readonly stage: {
    readonly billing: Billing;
    readonly settled: boolean;
    readonly scene: Scene<Kinds>;
  };
}

/** Something that holds the match up, and what the viewer can do about it. */
export interface Holdup {
  readonly text: string;
  /** It may change every second, so it is not for reading aloud. */
  readonly note?: string | undefined;
  readonly remedy?: 'resume' | 'claim' | undefined;
}

export async function loadOnlineMessages(wider: Messages): Promise<Messages> {
  const [refusals] = await Promise.all(
    ['online', 'online-screens'].map((part) => loadMessages(part, wider)),
  );
  return loadMessages('online-screens', refusals);
}

/** As a countdown shows it: 0:00 only when the time is up. */
export function timeLeft(ms: number): string {
  return duration(Math.ceil(ms / 1000) * 1000);
}

function named(messages: Messages, { stage }: Room, seat: Seat): { name: string } {
  return { name: playerName(messages, stage.billing.players, seat) };
}

/** The name of the viewer's opponent, as the values of a message. */
export function opponentOf(messages: Messages, room: Room): { name: string } {
  return named(messages, room, room.news.viewer === 0 ? 1 : 0);
}

export function termsInBrief({ text, find }: Messages, { preset, turnSeconds }: Terms): string {
  const clock = turnSeconds > 0 && text('online-turn-seconds', { seconds: turnSeconds });
  return [find(`preset-${preset}`), clock].filter(Boolean).join(' · ');
}

/** Whose turn it is. Nothing while a move is being shown, which would give its outcome away. */
export function turnOf(messages: Messages, room: Room): string | undefined {
  const { viewer, toAct, result } = room.news;
  if (viewer === 'spectator') return messages.text('online-watching');
  if (room.definition.realTime || (result && room.stage.settled)) return undefined;
  if (!room.stage.settled) return '';
  if (toAct.includes(viewer)) return messages.text('online-your-turn');
  return messages.text('online-their-turn', opponentOf(messages, room));
}

export function holdupOf(messages: Messages, room: Room): Holdup | undefined {
  const { text, say } = messages;
  const { news, connection, trouble, claimInMs } = room;
  if (connection !== 'connected')
    return { text: text('online-reconnecting'), note: trouble && say(trouble) };
  if (news.result) return undefined;
  if (news.viewer !== 'spectator' && news.seats[news.viewer]!.presence === 'paused') {
    const note = text('online-you-paused.note', opponentOf(messages, room));
    return { text: text('online-you-paused'), note, remedy: 'resume' };
  }
  const seat = news.seats.findIndex(({ presence }) => presence === 'gone' || presence === 'paused');
  if (seat < 0) return undefined;
  if (seat === news.viewer) return { text: text('online-reconnecting') };
  const absence = text(`online-${news.seats[seat]!.presence}`, named(messages, room, seat));
  if (claimInMs === 0) return { text: absence, remedy: 'claim' };
  if (claimInMs === Infinity) return { text: absence };
  return { text: absence, note: text('online-claim-in', { time: timeLeft(claimInMs) }) };
}

/** What leaving a match under way may cost. */
export function leavingNoteOf(messages: Messages, room: Room): string {
  const note = messages.text('online-confirm-leave.note', opponentOf(messages, room));
  return room.terms.turnSeconds > 0 ? `${note} ${messages.text('online-clock-runs-on')}` : note;
}

/** How a finished match ended, in sentences. */
export function endingOf(messages: Messages, room: Room): string[] {
  const { definition, news, stage } = room;
  const result = news.result!;
  if (!room.isForfeited)
    return (definition.epilogue?.(stage.scene, result) ?? []).map(messages.say);
  const [winner] = result.winners;
  if (winner === undefined) return [messages.text('online-both-overtime')];
  const loser = 1 - winner;
  const whose = loser === news.viewer ? 'you' : 'ending';
  return [messages.text(`online-${whose}-${result.ending}`, named(messages, room, loser))];
}

/** The rematch button's label, which a spectator has not, and what the other has to say to it. */
export function rematchOf(
  messages: Messages,
  room: Room,
): { label: string | undefined; note: string | undefined; isOffered: boolean } {
  const { text } = messages;
  const { viewer, seats } = room.news;
  const asker = seats.findIndex(({ wantsRematch }) => wantsRematch);
  const leaver = seats.findIndex(({ presence }) => presence === 'gone');
  const isOffered = asker === viewer;
  const isAsked = asker >= 0 && !isOffered;
  const label = `online-rematch${isOffered ? '.offered' : isAsked ? '.accept' : ''}`;
  const note = (): string | undefined => {
    if (isAsked) return text('online-wants-rematch', named(messages, room, asker));
    if (leaver >= 0) return text('online-has-left', named(messages, room, leaver));
    return isOffered ? text('online-their-turn', opponentOf(messages, room)) : undefined;
  };
  return { label: viewer === 'spectator' ? undefined : text(label), note: note(), isOffered };
}
