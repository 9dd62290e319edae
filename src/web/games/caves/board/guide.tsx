import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { CavesGame } from '../../../../games/caves/index.ts';
import { badgesOf } from '../../../../play/games/caves/gear.ts';
import { Guide, type Topic } from '../../../../play/games/caves/guide.ts';
import { LiveStage } from '../../../../play/live-stage.ts';
import type { Stage } from '../../../../play/stage.ts';
import { settings } from '../../../device.ts';
import { useDeferredStage } from '../../../match/use-stage.ts';
import { showDialog } from '../../../ui/dialog-stack.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { catchFocus } from '../../../ui/focus.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { IconButton } from '../../../ui/icons.tsx';
import type { Tints } from '../art/brush.ts';
import { Swatch } from '../art/swatch.tsx';
import './guide.css';

/** The button that opens the guide shows so many of the cave's things. */
const PREVIEWED = 4;

interface GuideProps {
  stage: Stage<CavesGame>;
  tints: Tints | undefined;
}

function Entry({ topic, tints }: { topic: Topic; tints: Tints | undefined }): VNode {
  return (
    <>
      <Swatch element={topic.element} tints={tints} />
      <p>
        <b>{topic.name}</b> {topic.about}
      </p>
    </>
  );
}

function Gear({ stage, tints }: GuideProps): VNode {
  const messages = useMessages();
  const badges = useDeferredStage(stage, () => badgesOf(stage.view, messages));
  return (
    <div class="caves-gear">
      {badges.map(({ element, mark, label }) => (
        <span key={element} role="img" aria-label={label} title={label}>
          <Swatch element={element} tints={tints} />
          {mark}
        </span>
      ))}
    </div>
  );
}

/** The row above a community cave: what the miner has just met, or all that is there, and his gear. */
export function GuideStrip({ stage, tints }: GuideProps): VNode {
  const messages = useMessages();
  const guide = useMemo(() => new Guide(stage, messages, settings), []);
  const preview = useMemo(() => guide.contents.slice(0, PREVIEWED), []);
  const [topic, setTopic] = useState<Topic>();
  const follow = (): void => {
    const next = guide.introduce();
    setTopic((last) => (last?.element === next?.element ? last : next));
  };
  useEffect(() => stage.changes.subscribe(follow), []);
  // When the introduction's button disappears, the focus goes back to the board.
  useEffect(() => catchFocus(document.querySelector('main')), [topic]);

  const title = messages.text('page-guide');
  const showAll = (): void => {
    if (stage instanceof LiveStage && !stage.isRemote && !stage.result && stage.view.started)
      stage.pause();
    void showDialog((close) => (
      <Dialog title={title} close={close}>
        <ul class="caves-guide">
          {guide.contents.map((each) => (
            <li key={each.element}>
              <Entry topic={each} tints={tints} />
            </li>
          ))}
        </ul>
      </Dialog>
    ));
  };
  const pass = (): void => {
    guide.pass();
    follow();
  };

  return (
    <div class="caves-strip">
      <div role="status" class="caves-introduction">
        {topic && <Entry key={topic.element} topic={topic} tints={tints} />}
        {topic && (
          <IconButton glyph="M5 13l4 4L19 7" label={messages.text('guide-pass')} onClick={pass} />
        )}
      </div>
      {!topic && (
        <button class="button quiet" onClick={showAll}>
          {preview.map(({ element }) => (
            <Swatch key={element} element={element} tints={tints} />
          ))}
          <span>{title}</span>
        </button>
      )}
      <Gear stage={stage} tints={tints} />
    </div>
  );
}
