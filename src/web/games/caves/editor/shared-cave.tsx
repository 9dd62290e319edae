import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ruleSetOf } from '../../../../games/caves/cave.ts';
import { type SharedCave, unpackCave } from '../../../../games/caves/editor/link.ts';
import { checking } from '../../../../games/caves/editor/proof.ts';
import { parseMoves, replayOfMoves } from '../../../../games/caves/runs.ts';
import type { LoadedGame, PageProps } from '../../../game-ui.ts';
import { navigate } from '../../../route.ts';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import { Failure } from '../../../ui/lazy.tsx';
import { Page } from '../../../ui/page.tsx';
import { useHistoryStep } from '../../../ui/use-history-step.ts';
import { CavePicture } from '../art/index.tsx';
import { TestPlayView } from './test-play.tsx';
import '../styles/chooser.css';
import '../styles/dialogs.css';
import '../styles/editor.css';

interface InvitationProps extends SharedCave {
  game: LoadedGame;
  packed: string;
}

type Verdict = 'none' | 'pending' | 'holds' | 'fails';

function useVerdict({ cave, proof }: SharedCave): Verdict {
  const [verdict, setVerdict] = useState<Verdict>(proof === undefined ? 'none' : 'pending');
  useLayoutEffect(() => {
    if (proof === undefined) return undefined;
    const check = checking(cave, proof);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const goOn = (): void => {
      const { done, value } = check.next();
      if (done) setVerdict(value ? 'holds' : 'fails');
      else timer = setTimeout(goOn);
    };
    goOn();
    return () => clearTimeout(timer);
  }, []);
  return verdict;
}

function Invitation({ game, packed, cave, proof }: InvitationProps): VNode {
  const { text } = useMessages();
  const testStep = useHistoryStep('trial');
  const verdict = useVerdict({ cave, proof });
  const isProven = verdict === 'holds';
  const setup = { cave, set: text('shared-cave') };
  if (testStep.isOpen) {
    return <TestPlayView game={game} test={{ setup, back: 'back' }} leave={testStep.close} />;
  }

  const watch = (): void => {
    const replay = replayOfMoves(setup, parseMoves(proof!));
    navigate('caves/watch', { replay, back: `caves/try/${packed}` });
  };
  const { width, height, quota, seconds } = cave;
  return (
    <Page title={cave.name || text('editor-untitled')} wide>
      <div class="shared-cave" style={{ '--ratio': width / height }}>
        <CavePicture cave={cave} />
        <div class="panel stack">
          <h2>{text('shared-cave')}</h2>
          <p class="soft">
            {text('shared-cave.facts', { width, height, quota, seconds, ruleSet: ruleSetOf(cave) })}
          </p>
          <p class={isProven ? 'end-record' : verdict === 'fails' ? 'error' : 'soft'} role="status">
            {isProven && <Icon glyph="cup" />}
            {text(`proof-${verdict}`)}
          </p>
          <button ref={focus} class="button primary" onClick={testStep.open}>
            <Icon glyph="play" />
            {text('play')}
          </button>
          {isProven && (
            <button class="button" onClick={watch}>
              {text('watch-proof')}
            </button>
          )}
          <button
            class="button"
            onClick={() => navigate(`caves/edit/${packed}`, { back: `caves/try/${packed}` })}
          >
            {text('edit-copy')}
          </button>
        </div>
      </div>
    </Page>
  );
}

function focus(button: HTMLButtonElement | null): void {
  // The button is not in the page yet.
  queueMicrotask(() => button?.focus({ preventScroll: true }));
}

export default function SharedCavePage({ game, route }: PageProps): VNode {
  const { value: shared, error } = useLoaded(() => unpackCave(route.data), []);
  return shared ? (
    <Invitation game={game} packed={route.data} {...shared} />
  ) : (
    <Failure error={error} />
  );
}
