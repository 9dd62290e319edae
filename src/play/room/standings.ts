// A room's standings, in words and as data.
import type { Line, Overview } from '../../engine/protocol.ts';
import type { Messages } from '../../i18n/messages.ts';
import { csvOf } from '../csv.ts';

/** The units that records name differently. */
const RECORD_NAMES: Readonly<Record<string, string>> = { steps: 'moves', points: 'score' };

export interface Row extends Pick<Line, 'player' | 'name' | 'isHere' | 'isPlaying'> {
  readonly rank: number | undefined;
  /** "program" or "computer", for a player that is no person. */
  readonly tag: string | undefined;
  readonly score: string;
  /** From 0 to 1, while a racer has not reached the goal. */
  readonly progress: number | undefined;
  readonly isOwn: boolean;
}

function scoreText(messages: Messages, unit: string, value: number): string {
  return (
    messages.find(`room-score-${unit}`, { value }) ??
    messages.text(`best-${RECORD_NAMES[unit] ?? unit}`, { value })
  );
}

/** With `isTotal`, the rows rank the points from all games. */
export function rowsOf(messages: Messages, overview: Overview, isTotal = false): Row[] {
  const { lines, unit } = overview;
  const ordered = isTotal ? lines.toSorted((one, other) => other.total - one.total) : lines;
  return ordered.map(({ player, name, kind, isHere, isPlaying, total, ...line }) => {
    const tag = kind === 'person' ? undefined : messages.text(`room-kind-${kind}`);
    const common = { player, name, tag, isHere, isPlaying, isOwn: player === overview.player };
    if (isTotal) {
      const rank = 1 + lines.filter((other) => other.total > total).length;
      return { ...common, rank, score: scoreText(messages, 'points', total), progress: undefined };
    }
    const progress = line.progress === 1 ? undefined : line.progress;
    const score =
      progress !== undefined
        ? messages.text('room-progress', { percent: Math.floor(100 * progress) })
        : line.score === undefined
          ? ''
          : scoreText(messages, unit, line.score);
    return { ...common, rank: line.rank, score, progress };
  });
}

/** The viewer's own place, in the sentence `id`. */
export function placeOf(
  messages: Messages,
  overview: Overview,
  id: string,
  isTotal = false,
): string | undefined {
  const {
    name = '',
    rank,
    score = '',
  } = rowsOf(messages, overview, isTotal).find(({ isOwn }) => isOwn) ?? {};
  return rank ? messages.text(id, { name, rank, players: overview.players, score }) : undefined;
}

/** The standings as `--json` and the CSV give them. */
export function recordsOf({
  lines,
  unit,
}: Overview): Record<string, string | number | undefined>[] {
  return lines
    .filter(({ rank }) => rank !== undefined)
    .map(({ rank, name, score, progress, total, kind }) => ({
      rank,
      name,
      score,
      unit,
      progress: progress && Math.floor(100 * progress) / 100,
      total,
      kind,
    }));
}

export function standingsFile(overview: Overview): { name: string; text: string } {
  const { terms, game } = overview;
  return {
    name: `octet-${terms.game}-${terms.format}-${game + 1}.csv`,
    text: csvOf(recordsOf(overview)),
  };
}
