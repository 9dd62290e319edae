import type { VNode } from 'preact';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { loadAllMessages } from '../../../i18n/messages.ts';
import type { GameController } from '../../../play/game-controller.ts';
import { hasReport, hasReview } from '../../../play/games/blocks/training.ts';
import { showDialog } from '../../ui/dialog-stack.tsx';
import { useMessages } from '../../ui/hooks.ts';
import { attempt } from '../../ui/notices.tsx';

/** The buttons that open a game's figures and its review. */
export function Epilogue({ controller }: { controller: GameController<BlocksGame> }): VNode | null {
  const messages = useMessages();
  const { session } = controller;
  if (!hasReport(session)) return null;
  const showReport = async (): Promise<void> => {
    const { ReportDialog } = await import('./training/report.tsx');
    await showDialog((close) => <ReportDialog stage={session} close={close} />);
  };
  const showReview = async (): Promise<void> => {
    const { ReviewDialog } = await import('./practice/review-dialog.tsx');
    await showDialog((close) => <ReviewDialog controller={controller} close={close} />);
  };
  const button = (id: string, show: () => Promise<void>): VNode => (
    <button
      class="button"
      onClick={() => void attempt(messages, () => loadAllMessages().then(show))}
    >
      {messages.text(id)}
    </button>
  );
  return (
    <div class="row blocks-after">
      {button('training', showReport)}
      {hasReview(session) && button('review', showReview)}
    </div>
  );
}
