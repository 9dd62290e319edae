import { useLayoutEffect, useState } from 'preact/hooks';
import type { Entrant, Tournament } from '../../../../games/battleship/tournament.ts';

interface Progress {
  readonly tournament?: Tournament;
  readonly table?: readonly Entrant[];
  readonly status: 'idle' | 'running' | 'finished' | 'stopped' | 'failed';
}

interface Handle extends Progress {
  readonly start: (tournament: Tournament) => void;
  /** Keeps the results so far. */
  readonly stop: () => void;
}

/** Runs a tournament in its own worker, which ends when the tournament does or the page closes. */
export function useTournament(): Handle {
  const [progress, setProgress] = useState<Progress>({ status: 'idle' });
  const running = progress.status === 'running' ? progress.tournament : undefined;
  const update = (changes: Partial<Progress>): void =>
    setProgress((old) => (old.status === 'running' ? { ...old, ...changes } : old));

  useLayoutEffect(() => {
    if (!running) return undefined;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data: table }: MessageEvent<Entrant[]>) =>
      update({ table, status: table[0]!.shots.length < running.rounds ? 'running' : 'finished' }),
    );
    worker.addEventListener('error', () => update({ status: 'failed' }));
    worker.postMessage(running);
    return () => worker.terminate();
  }, [running]);

  return {
    ...progress,
    start: (tournament) => setProgress({ tournament, status: 'running' }),
    stop: () => update({ status: 'stopped' }),
  };
}
