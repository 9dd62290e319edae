import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { captionOf, heightOf } from '../../../../games/blocks/fumen/page.ts';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import type { GameController } from '../../../../play/game-controller.ts';
import { askForReview, reviewOf } from '../../../../play/games/blocks/practice/review.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { Picture } from './picture.tsx';

const LEAST_ROWS = 8;

interface ReviewProps {
  controller: GameController<BlocksGame>;
  close: () => void;
}

/** The placements that cost most, each beside a better one. */
export function ReviewDialog({ controller, close }: ReviewProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { session } = controller;
  const { searches } = session.advice;
  useLayoutEffect(() => {
    askForReview(session);
    return () => searches.cancel('review');
  }, []);
  const { summary, mistakes = [] } = reviewOf(messages, session) ?? {};
  const share = searches.progress?.share;
  const height = Math.max(LEAST_ROWS, ...mistakes.flatMap(({ pages }) => pages.map(heightOf)));
  return (
    <Dialog title={text('review')} size="wide" close={close}>
      <p role="status">{summary ?? text('reviewing')}</p>
      {!summary && <progress aria-label={text('reviewing')} {...(share && { value: share })} />}
      <div class="blocks-mistakes">
        {mistakes.map((mistake) => (
          <section key={mistake.title}>
            <h3>{mistake.title}</h3>
            {mistake.pages.map((page) => (
              <figure key={page.comment}>
                <Picture page={page} height={height} />
                <figcaption>{captionOf(page).note}</figcaption>
              </figure>
            ))}
            <button
              class="button"
              onClick={() => {
                close();
                controller.start(mistake.practise());
              }}
            >
              {text('review-practise')}
            </button>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
