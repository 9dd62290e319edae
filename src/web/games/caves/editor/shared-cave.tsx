import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ruleSetOf } from '../../../../games/caves/cave.ts';
import { type SharedCave, unpackCave } from '../../../../games/caves/editor/link.ts';
import { checking } from '../../../../games/caves/editor/proof.ts';
import { parseMoves, replayOfMoves } from '../../../../games/caves/runs.ts';
import { go } from '../../../route.ts';
import type { Kit, PageProps } from '../../../screen.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import { Page } from '../../../ui/page.tsx';
import { CavePicture } from '../art/index.tsx';
import { Loading } from '../loading.tsx';
import { Trial } from './trial.tsx';
import { useHistoryStep } from './use-history-step.ts';

interface InvitationProps extends SharedCave {
  kit: Kit;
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

function Invitation({ kit, packed, cave, proof }: InvitationProps): VNode {
  const { text } = useMessages();
  const trial = useHistoryStep('trial');
  const verdict = useVerdict({ cave, proof });
  const isProven = verdict === 'holds';
  const setup = { cave, set: text('shared-cave') };
  if (trial.isOpen) {
    return <Trial kit={kit} setup={setup} back={text('back')} leave={trial.close} />;
  }

  const watch = (): void => {
    const replay = replayOfMoves(setup, parseMoves(proof!));
    go('caves/watch', { replay, back: `caves/try/${packed}` });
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
          <button ref={focus} class="button primary" onClick={trial.open}>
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
            onClick={() => go(`caves/edit/${packed}`, { back: `caves/try/${packed}` })}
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

export default function SharedCavePage({ kit, route }: PageProps): VNode {
  return (
    <Loading load={() => unpackCave(route.data)}>
      {(shared) => <Invitation kit={kit} packed={route.data} {...shared} />}
    </Loading>
  );
}
