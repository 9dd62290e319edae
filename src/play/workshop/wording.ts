import { type Contest, scaleOf } from '../../arena/contest.ts';
import type { Messages } from '../../i18n/messages.ts';
import { headline, playerName } from '../../i18n/wording.ts';
import type { BotRun } from './bot-run.ts';
import { type GameEnd, MAX_MOVES } from './jobs.ts';

export function scoreText(
  { text, number }: Messages,
  contest: Contest,
  name: string,
  score: number,
): string {
  const unit = text(`unit-${scaleOf(contest).unit}`);
  return text('score-of', { name, unit, score: number(Math.round(score * 10) / 10) });
}

/** How a game ended, in a sentence or two. */
export function endText(messages: Messages, game: BotRun, end: GameEnd): string {
  const { text, format } = messages;
  const { result, score, failure } = end;
  const { players } = game.matchInfo;
  const name = playerName(messages, players, failure?.seat ?? game.seat);
  if (failure) {
    const id = score === undefined ? 'forfeits-at' : 'fails-at-end';
    return `${text(id, { name, move: failure.move })} ${format(failure.reason)}`;
  }
  const figure = scoreText(messages, game.contest, name, score!);
  if (result.ending === 'stopped') {
    const id = game.moves.length >= MAX_MOVES ? 'stopped-long' : 'stopped-unfinished';
    return `${text(id, { count: MAX_MOVES })} · ${figure}`;
  }
  const title = players.length > 1 ? headline(messages, players, result) : text('result');
  return `${title} · ${figure}`;
}
