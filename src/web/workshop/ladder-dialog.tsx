import type { VNode } from 'preact';
import { cutsScoresShort, scaleOf } from '../../arena/contest.ts';
import { LADDER_GAMES } from '../../play/workshop/jobs.ts';
import type { Ladder } from '../../play/workshop/ladder.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';
import './ladder.css';

function Table({ ladder: { contest, rows, name, isDuel } }: { ladder: Ladder }): VNode {
  const { text, number } = useMessages();
  const counts = isDuel
    ? (['games', 'wins', 'draws', 'losses'] as const)
    : (['games', 'forfeits'] as const);
  const hasMean = !cutsScoresShort(contest);
  const unit = text(`unit-${scaleOf(contest).unit}`);
  return (
    <div class="workshop-ladder" tabIndex={0} role="group" aria-label={text('ladder')}>
      <table>
        <thead>
          <tr>
            {['rank', 'bot', ...counts, ...(hasMean ? ['mean'] : [])].map((column) => (
              <th key={column}>{text(`column-${column}`, { unit })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.value.map((row) => (
            <tr key={row.entrant} aria-current={!row.bot || undefined}>
              <td>{row.rank}</td>
              <th scope="row">{row.bot ? text(`bot-${row.bot}`) : name}</th>
              {counts.map((count) => (
                <td key={count}>{row[count]}</td>
              ))}
              {hasMean && <td>{row.scores.length > 0 ? number(row.mean, 1) : '–'}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface LadderDialogProps {
  ladder: Ladder;
  /** The answer is true if the player wants to see the game that was forfeited. */
  close: (showsForfeit?: boolean) => void;
}

export function LadderDialog({ ladder, close }: LadderDialogProps): VNode {
  const { text, format } = useMessages();
  const { name, isDuel } = ladder;
  const [rows, played] = [ladder.rows.value, ladder.played.value];
  const [isRunning, forfeited] = [ladder.isRunning.value, ladder.forfeited.value];
  const { rank } = rows.find(({ bot }) => !bot)!;
  const waitsFor = played < LADDER_GAMES ? 'bot-is-playing' : 'ladder.waiting';
  return (
    <Dialog title={text('ladder')} size="wide" close={() => close()}>
      <p class="workshop-place" role="status">
        {isRunning || played === 0
          ? text(isRunning ? waitsFor : 'stopped-unfinished')
          : text('ladder.place', { name, rank, count: rows.length })}
      </p>
      <label class="workshop-progress">
        <progress max={LADDER_GAMES} value={played} />
        <span class="soft">{text('ladder.progress', { played, count: LADDER_GAMES })}</span>
      </label>
      <Table ladder={ladder} />
      <p class="soft">{text(isDuel ? 'ladder.duel' : 'ladder.alone')}</p>
      {forfeited && (
        <p class="error">
          {text('forfeits-at', { name, move: forfeited.move })} {format(forfeited.reason)}
        </p>
      )}
      <footer>
        <div class="row end">
          {forfeited && (
            <button class="button" onClick={() => close(true)}>
              {text('ladder.show')}
            </button>
          )}
          <button class="button primary" onClick={() => (isRunning ? ladder.stop() : close())}>
            {text(isRunning ? 'stop-games' : 'back-to-workshop')}
          </button>
        </div>
      </footer>
    </Dialog>
  );
}
