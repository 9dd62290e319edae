import type { FrontEnd, ScreenContext } from '../play/screens/front-end.ts';
import { device } from './device.ts';
import type { LoadedGame } from './game-ui.ts';
import { showDialog } from './ui/dialog-stack.tsx';
import { Confirm } from './ui/dialog.tsx';
import { notify } from './ui/notices.tsx';

/** What every view model may ask of the page. */
export const frontEnd: FrontEnd = {
  notify,
  prepare: (required) => required,
  async confirm(question, note) {
    const answer = await showDialog<boolean>((close) => (
      <Confirm title={question} note={note} answer={close} />
    ));
    return answer === true;
  },
};

/** The context for a view model of a game. `more` is what that view model needs beyond `frontEnd`. */
export function contextFor<More>(
  { definition, messages }: LoadedGame,
  more: More,
): ScreenContext<FrontEnd & More> {
  return { device, definition, messages, frontEnd: { ...frontEnd, ...more } };
}
