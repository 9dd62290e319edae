import type { VNode } from 'preact';
import type { LoadedGame } from '../game-ui.ts';
import { Dialog } from '../ui/dialog.tsx';
import { RulesText } from './rules-text.tsx';

export function RulesDialog({ game, close }: { game: LoadedGame; close: () => void }): VNode {
  return (
    <Dialog title={game.messages.text(`game-${game.id}`)} size="wide" close={close}>
      <RulesText game={game} />
    </Dialog>
  );
}
