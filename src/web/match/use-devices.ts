import { useLayoutEffect } from 'preact/hooks';
import type { MatchScreen } from '../../play/screens/match-screen.ts';
import { play, REFUSED } from '../audio.ts';
import { inputGuard } from '../devices/guard.ts';
import { useKeyboard } from '../devices/keyboard.ts';
import { gamepads } from '../devices/pad-press.ts';
import type { LoadedGame } from '../game-ui.ts';
import { useVisibility, useWindowEvent } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';

/** Connects a match to the keyboard, the gamepads and the window's focus. */
export function useDevices(game: LoadedGame, screen: MatchScreen): void {
  const { stage } = screen;
  useKeyboard(screen);
  useLayoutEffect(() => inputGuard.follow(stage), [stage]);

  // A button that took the focus when it was clicked would get the next Space meant for the game.
  useWindowEvent('mousedown', (event) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (button && !button.closest('dialog, .end-panel')) event.preventDefault();
  });

  useLayoutEffect(() => {
    gamepads.onPress = ({ number, usual, isDown, localPlayer }) => {
      const button = game.ui.pad?.[number] ?? usual;
      const isLive = !stage.result && stage.phase !== 'paused' && stage.phase !== 'handover';
      if (button === undefined || (isDown && !isLive)) return false;
      if (button !== 'menu' && button !== 'retry')
        stage.send({ kind: isDown ? 'press' : 'release', button }, localPlayer);
      else if (isDown && !screen.isDialogOpen.value) void screen.run(button);
      return true;
    };
    const unsubscribe = stage.events.on('refusal', (refusal) => {
      notify(game.messages.format(refusal));
      play(REFUSED);
    });
    return () => {
      gamepads.onPress = undefined;
      unsubscribe();
    };
  }, [stage]);

  useWindowEvent('blur', () => screen.onBlur());
  useVisibility((isHidden) => (isHidden ? screen.onHide() : screen.onShow()));
}
