import type { VNode } from 'preact';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { loadAllMessages } from '../../../i18n/messages.ts';
import type { GameController } from '../../../play/game-controller.ts';
import { hasReport } from '../../../play/games/blocks/training.ts';
import { showDialog } from '../../ui/dialog-stack.tsx';
import { useMessages } from '../../ui/hooks.ts';
import { attempt } from '../../ui/notices.tsx';

/** The button that opens a game's figures. */
export function Epilogue({ controller }: { controller: GameController<BlocksGame> }): VNode | null {
  const messages = useMessages();
  const { session } = controller;
  if (!hasReport(session)) return null;
  const show = async (): Promise<void> => {
    const [{ ReportDialog }] = await Promise.all([
      import('./training/report.tsx'),
      loadAllMessages(),
    ]);
    await showDialog((close) => <ReportDialog stage={session} close={close} />);
  };
  return (
    <button class="button" onClick={() => void attempt(messages, show)}>
      {messages.text('training')}
    </button>
  );
}
