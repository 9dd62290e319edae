import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CavesGame } from '../../../games/caves/index.ts';
import type { Table } from '../../../play/table.ts';
import { go } from '../../route.ts';
import { useLoaded, useMessages } from '../../ui/hooks.ts';
import { attempt } from './attempt.ts';

const CHOOSER = 'caves/choose';

/** After a win, the way on; after a loss, a way to learn. */
export function Epilogue({ table }: { table: Table<CavesGame> }): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { setup, view } = table.session;
  const hasWon = view.fate === 'exit';
  const loading = useMemo(
    async () => (await import('./chooser/onward.ts')).wayOn(setup, hasWon),
    [setup, hasWon],
  );
  const { value: onward } = useLoaded(() => loading, [loading]);
  // The button must be there to take the focus before it is known where it leads.
  const leadsOn = hasWon && setup.number !== undefined;
  const hasNext = leadsOn && (!onward || onward.next);

  const goOn = async (): Promise<void> => {
    const { next, home = CHOOSER } = await loading;
    if (next) table.choose(next);
    else go(home);
  };
  const watch = async (): Promise<void> => {
    const { solution } = await loading;
    go('caves/watch', { replay: solution!(), back: 'caves' });
  };

  return (
    <>
      {hasWon && onward?.isLast && <p>{text('last-cave')}</p>}
      <div class="caves-onward">
        {leadsOn && (
          <button class="button primary" onClick={() => void attempt(messages, goOn)}>
            {text(hasNext ? 'next-cave' : 'page-choose')}
          </button>
        )}
        {(hasNext || !leadsOn) && (
          <button class="button" onClick={() => go(onward?.home ?? CHOOSER)}>
            {text('page-choose')}
          </button>
        )}
        {!hasWon && onward?.solution && (
          <button class="button" onClick={() => void attempt(messages, watch)}>
            {text('watch-solution')}
          </button>
        )}
      </div>
    </>
  );
}
