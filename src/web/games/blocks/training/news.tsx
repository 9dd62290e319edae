import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BlocksGame } from '../../../../games/blocks/index.ts';
import { Trainer } from '../../../../play/games/blocks/trainer.ts';
import { newsOf, restartText } from '../../../../play/games/blocks/training-wording.ts';
import { store } from '../../../device.ts';
import type { BoardProps } from '../../../game-ui.ts';
import { deferred } from '../../../match/deferred.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { notify } from '../../../ui/notices.tsx';
import './training.css';

/** Briefly shows a split or a finesse fault. */
export default deferred(({ stage, controller }: Omit<BoardProps<BlocksGame>, 'surface'>): VNode => {
  const messages = useMessages();
  useLayoutEffect(() => {
    if (controller)
      Trainer.follow({
        store,
        controller,
        onRestart: (fault) => notify(restartText(messages, fault)),
      });
  }, [stage]);
  const news = newsOf(messages, stage);
  return (
    <div class="blocks-news" role="status">
      {news && (
        <p data-kind={news.kind}>
          {news.title} <b>{news.text}</b>
        </p>
      )}
    </div>
  );
});
